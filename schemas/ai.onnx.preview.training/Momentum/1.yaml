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
    required: true
    description: TODO
  beta:
    type: float
    required: true
    description: TODO
  mode:
    type: string
    required: true
    description: TODO
  norm_coefficient:
    type: float
    required: true
    description: TODO
