category: other
summary: TODO
description: TODO

types:
  T1: [double, float]
  T2: [bool]

inputs:
  - name: X
    type: T1
    differentiable: false
    description: TODO

outputs:
  - name: Y
    type: T2
    differentiable: false
    description: TODO

attributes:
  detect_negative:
    type: int
    default: 1
    description: TODO
  detect_positive:
    type: int
    default: 1
    description: TODO
