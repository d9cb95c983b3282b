category: other
summary: TODO
description: TODO

types:
  T: [int8, int32, uint8]

inputs:
  - name: x
    type: T
    description: TODO
  - name: x_scale
    type: float
    description: TODO
  - name: x_zero_point
    type: T
    optional: true
    description: TODO

outputs:
  - name: y
    type: float
    description: TODO
