category: other
summary: TODO
description: TODO

types:
  T: [wide_integers, double, float]
  T2: [int32, int64]

inputs:
  - name: x
    type: T
    differentiable: true
    description: TODO
  - name: axis
    type: T2
    differentiable: false
    description: TODO

outputs:
  - name: y
    type: T
    differentiable: true
    description: TODO

attributes:
  exclusive:
    type: int
    default: 0
    description: TODO
  reverse:
    type: int
    default: 0
    description: TODO
