category: other
summary: TODO
description: TODO

types:
  T1: [double, float]
  T2: [int64]
  T3: [double, float]

inputs:
  - name: R
    type: T1
    description: TODO
  - name: T
    type: T2
    description: TODO
  - name: inputs
    type: T3
    variadic: true
    homogeneous: false
    description: TODO

outputs:
  - name: outputs
    type: T3
    variadic: true
    homogeneous: false
    description: TODO

attributes:
  alpha:
    type: float
    default: 0.9
    description: TODO
  beta:
    type: float
    default: 0.999
    description: TODO
  epsilon:
    type: float
    default: 1.0e-06
    description: TODO
  norm_coefficient:
    type: float
    default: 0.0
    description: TODO
  norm_coefficient_post:
    type: float
    default: 0.0
    description: TODO
