extends: 11
changes: Adds the `value_*` attributes, which hold a scalar or a vector without a tensor around it.
description: |
  The node has no inputs, and gives the same tensor on every run. It sets exactly one attribute.
  `value` and `sparse_value` hold a tensor of any type and shape, and the result is dense either way.
  The other six are short forms for scalars and vectors of float, int64 and string. Through them, a
  function body can turn one of its own attributes into a tensor.

outputs:
  - name: output
    dtype: stored.dtype if is_tensor else FLOAT if is_float else INT64 if is_int else STRING
    shape: stored.shape if is_tensor else () if is_scalar else (len(vector),)
    value: stored.value if is_tensor else (scalar,) if is_scalar else vector

attributes:
  value_float:
    type: float
    description: A number, which becomes a float scalar.
  value_floats:
    type: floats
    description: Numbers, which become a float vector.
  value_int:
    type: int
    description: An integer, which becomes an int64 scalar.
  value_ints:
    type: ints
    description: Integers, which become an int64 vector.
  value_string:
    type: string
    description: UTF-8 text, which becomes a string scalar.
  value_strings:
    type: strings
    description: UTF-8 texts, which become a string vector.

let:
  forms: (value, sparse_value, value_float, value_floats, value_int, value_ints, value_string, value_strings)
  is_tensor: given(value) or given(sparse_value)
  is_scalar: given(value_float) or given(value_int) or given(value_string)
  is_float: given(value_float) or given(value_floats)
  is_int: given(value_int) or given(value_ints)
  scalar: default(value_float, default(value_int, value_string))
  vector: default(value_floats, default(value_ints, value_strings))

migrate:
  down_in_words: Give the value as a tensor, in `value`.
  down:
    - when: not is_tensor
      body: output = const(scalar if is_scalar else vector, FLOAT if is_float else INT64 if is_int else STRING)

draw:
  value_string:
    among: ("", "a", "two words", "naïve")
  value_strings:
    among: ("", "a", "two words", "naïve")

examples:
  add:
    - title: A vector of integers
      attributes: {value_ints: [2, -1]}
      outputs:
        output: {type: int64, data: [2, -1]}
    - title: A float scalar
      attributes: {value_float: 0.5}
      outputs:
        output: {type: float, data: 0.5}
    - title: Two values are one too many
      attributes: {value_int: 1, value_float: 1.0}
      breaks: one-value
