extends: 9
changes: Accepts bfloat16, and no longer accepts integers.

types:
  T:
    add: [bfloat16]
    remove: [integers]

inputs:
  - name: input
    differentiable: true

outputs:
  - name: output
    differentiable: true

migrate:
  up_in_words: Keep the node, if its input holds floats.
  up:
    - when: surely(is_integer(input.dtype))
      impossible: From opset 13 on Erf takes no integers, and how it rounded them was never defined.
