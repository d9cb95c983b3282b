category: other
summary: TODO
description: TODO

types:
  T: [floats]

inputs:
  - name: X
    type: T
    differentiable: true
    description: TODO
  - name: rois
    type: T
    differentiable: false
    description: TODO

outputs:
  - name: Y
    type: T
    differentiable: true
    description: TODO

attributes:
  pooled_shape:
    type: ints
    required: true
    description: TODO
  spatial_scale:
    type: float
    default: 1.0
    description: TODO
