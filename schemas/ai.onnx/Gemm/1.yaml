category: other
summary: TODO
description: TODO

types:
  T: [floats]

inputs:
  - name: A
    type: T
    description: TODO
  - name: B
    type: T
    description: TODO
  - name: C
    type: T
    description: TODO

outputs:
  - name: Y
    type: T
    description: TODO

attributes:
  alpha:
    type: float
    default: 1.0
    description: TODO
  beta:
    type: float
    default: 1.0
    description: TODO
  broadcast:
    type: int
    default: 0
    description: TODO
  transA:
    type: int
    default: 0
    description: TODO
  transB:
    type: int
    default: 0
    description: TODO
