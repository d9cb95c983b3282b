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
