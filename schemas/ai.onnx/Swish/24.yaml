category: other
summary: TODO
description: TODO

types:
  T: [floats, bfloat16]

inputs:
  - name: X
    type: T
    differentiable: true
    description: TODO

outputs:
  - name: Y
    type: T
    differentiable: true
    description: TODO

attributes:
  alpha:
    type: float
    default: 1.0
    description: TODO
