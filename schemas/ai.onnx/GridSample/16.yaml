category: other
summary: TODO
description: TODO

types:
  T1: [all_ir3]
  T2: [floats]

inputs:
  - name: X
    type: T1
    differentiable: true
    description: TODO
  - name: grid
    type: T2
    differentiable: false
    description: TODO

outputs:
  - name: Y
    type: T1
    differentiable: true
    description: TODO

attributes:
  align_corners:
    type: int
    default: 0
    description: TODO
  mode:
    type: string
    default: bilinear
    description: TODO
  padding_mode:
    type: string
    default: zeros
    description: TODO
