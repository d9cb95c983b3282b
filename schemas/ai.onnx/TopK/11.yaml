extends: 10
changes: TODO

types:
  T:
    add: [integers]

inputs:
  - name: X
    differentiable: true
  - name: K
    differentiable: false

outputs:
  - name: Values
    differentiable: true
  - name: Indices
    differentiable: false

attributes:
  largest:
    type: int
    default: 1
    description: TODO
  sorted:
    type: int
    default: 1
    description: TODO
