category: other
summary: TODO
description: TODO
experimental: true

types:
  T: [floats, bool, int32, int64]

inputs:
  - name: X
    type: T
    description: TODO

outputs:
  - name: Y
    type: T
    description: TODO

attributes:
  height_scale:
    type: float
    required: true
    description: TODO
  mode:
    type: string
    default: nearest
    description: TODO
  width_scale:
    type: float
    required: true
    description: TODO
