category: other
summary: TODO
description: TODO

types:
  T: [double, float, int32, int64]

inputs:
  - name: X
    type: T
    description: TODO

outputs:
  - name: Y
    type: float
    description: TODO

attributes:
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
  n_supports:
    type: int
    default: 0
    description: TODO
  one_class:
    type: int
    default: 0
    description: TODO
  post_transform:
    type: string
    default: NONE
    description: TODO
  rho:
    type: floats
    description: TODO
  support_vectors:
    type: floats
    description: TODO
