category: other
summary: TODO
description: TODO
deterministic: false

types:
  T1: [floats, bfloat16]
  T2: [int64]

inputs:
  - name: theta
    type: T1
    differentiable: false
    description: TODO
  - name: size
    type: T2
    differentiable: false
    description: TODO

outputs:
  - name: grid
    type: T1
    differentiable: true
    description: TODO

attributes:
  align_corners:
    type: int
    default: 0
    description: TODO
