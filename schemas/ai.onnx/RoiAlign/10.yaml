category: other
summary: TODO
description: TODO

types:
  T1: [floats]
  T2: [int64]

inputs:
  - name: X
    type: T1
    description: TODO
  - name: rois
    type: T1
    description: TODO
  - name: batch_indices
    type: T2
    description: TODO

outputs:
  - name: Y
    type: T1
    description: TODO

attributes:
  mode:
    type: string
    default: avg
    description: TODO
  output_height:
    type: int
    default: 1
    description: TODO
  output_width:
    type: int
    default: 1
    description: TODO
  sampling_ratio:
    type: int
    default: 0
    description: TODO
  spatial_scale:
    type: float
    default: 1.0
    description: TODO
