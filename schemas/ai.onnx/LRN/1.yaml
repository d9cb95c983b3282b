category: other
summary: TODO
description: TODO

types:
  T: [floats]

inputs:
  - name: X
    type: T
    description: TODO

outputs:
  - name: Y
    type: T
    description: TODO

attributes:
  alpha:
    type: float
    default: 0.0001
    description: TODO
  beta:
    type: float
    default: 0.75
    description: TODO
  bias:
    type: float
    default: 1.0
    description: TODO
  size:
    type: int
    required: true
    description: TODO
