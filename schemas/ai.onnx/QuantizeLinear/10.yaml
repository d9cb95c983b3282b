category: other
summary: TODO
description: TODO

types:
  T1: [float, int32]
  T2: [int8, uint8]

inputs:
  - name: x
    type: T1
    description: TODO
  - name: y_scale
    type: float
    description: TODO
  - name: y_zero_point
    type: T2
    optional: true
    description: TODO

outputs:
  - name: y
    type: T2
    description: TODO
