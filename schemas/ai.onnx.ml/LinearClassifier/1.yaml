category: other
summary: TODO
description: TODO

types:
  T1: [double, float, int32, int64]
  T2: [int64, string]

inputs:
  - name: X
    type: T1
    description: TODO

outputs:
  - name: Y
    type: T2
    description: TODO
  - name: Z
    type: float
    description: TODO

attributes:
  classlabels_ints:
    type: ints
    description: TODO
  classlabels_strings:
    type: strings
    description: TODO
  coefficients:
    type: floats
    required: true
    description: TODO
  intercepts:
    type: floats
    description: TODO
  multi_class:
    type: int
    default: 0
    description: TODO
  post_transform:
    type: string
    default: NONE
    description: TODO
