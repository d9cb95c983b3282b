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
    description: TODO
  kernel_params:
    type: floats
    description: TODO
  kernel_type:
    type: string
    default: LINEAR
    description: TODO
  post_transform:
    type: string
    default: NONE
    description: TODO
  prob_a:
    type: floats
    description: TODO
  prob_b:
    type: floats
    description: TODO
  rho:
    type: floats
    description: TODO
  support_vectors:
    type: floats
    description: TODO
  vectors_per_class:
    type: ints
    description: TODO
