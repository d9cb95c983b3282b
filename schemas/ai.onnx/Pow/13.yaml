extends: 12
changes: TODO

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
