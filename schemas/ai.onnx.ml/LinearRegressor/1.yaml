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
  intercepts:
    type: floats
    description: TODO
  post_transform:
    type: string
    default: NONE
    description: TODO
  targets:
    type: int
    default: 1
    description: TODO
