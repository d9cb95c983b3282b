extends: 12
changes: The base may be bfloat16.

types:
  T:
    add: [bfloat16]

inputs:
  - name: X
    differentiable: true
  - name: Y
    differentiable: true

outputs:
  - name: Z
    differentiable: true
