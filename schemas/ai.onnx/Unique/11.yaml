category: other
summary: TODO
description: TODO

types:
  T: [all_ir3]

inputs:
  - name: X
    type: T
    differentiable: false
    description: TODO

outputs:
  - name: Y
    type: T
    differentiable: false
    description: TODO
  - name: indices
    type: int64
    optional: true
    differentiable: false
    description: TODO
  - name: inverse_indices
    type: int64
    optional: true
    differentiable: false
    description: TODO
  - name: counts
    type: int64
    optional: true
    differentiable: false
    description: TODO

attributes:
  axis:
    type: int
    description: TODO
  sorted:
    type: int
    default: 1
    description: TODO
