extends: 6
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]

inputs:
  - name: X
    differentiable: false

outputs:
  - name: Y
    differentiable: false
