extends: 11
changes: TODO

types:
  T:
    add: [int8, uint8]

inputs:
  - name: X
    differentiable: true

outputs:
  - name: Y
    differentiable: true
  - name: Indices
    differentiable: false
