extends: 9
changes: Adds `sparse_value`, which may take the place of `value`.
description: |
  The node has no inputs, and gives the same tensor on every run. It sets one of `value` and
  `sparse_value`, and never both. The result is dense either way.

outputs:
  - name: output
    like: null
    dtype: stored.dtype
    shape: stored.shape
    value: stored.value

attributes:
  sparse_value:
    type: sparse_tensor
    description: The tensor as positions and their elements. Every other element is zero, or the empty string.
  value:
    required: null

let:
  stored: default(value, sparse_value)
  forms: (value, sparse_value)
  forms_set: len(forms) - count(forms, None)

require:
  one-value:
    that: forms_set == 1
    message: Exactly one attribute must hold the constant, but {forms_set} are set.

migrate:
  down_in_words: Give a sparse value as a dense tensor.
  down:
    - when: given(sparse_value)
      body: output = const(sparse_value.value, sparse_value.dtype, sparse_value.shape)

examples:
  add:
    - title: A constant needs a value
      breaks: one-value
