category: other
summary: TODO
description: TODO
deprecated: true

types:
  T: [floats, bfloat16]

inputs:
  - name: X
    type: T
    differentiable: true
    description: TODO
  - name: scale
    type: T
    differentiable: true
    description: TODO
  - name: bias
    type: T
    differentiable: true
    description: TODO

outputs:
  - name: Y
    type: T
    differentiable: true
    description: TODO

attributes:
  epsilon:
    type: float
    default: 1.0e-05
    description: TODO
  num_groups:
    type: int
    required: true
    description: TODO
