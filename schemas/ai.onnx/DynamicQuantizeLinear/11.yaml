category: other
summary: TODO
description: TODO

types:
  T1: [float]
  T2: [uint8]

inputs:
  - name: x
    type: T1
    description: TODO

outputs:
  - name: y
    type: T2
    description: TODO
  - name: y_scale
    type: float
    description: TODO
  - name: y_zero_point
    type: T2
    description: TODO
