extends: 6
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]

inputs:
  - name: X
    differentiable: true

outputs:
  - name: Y
    differentiable: true
