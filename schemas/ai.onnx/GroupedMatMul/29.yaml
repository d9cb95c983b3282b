category: other
summary: TODO
description: TODO

types:
  T: [floats, bfloat16]
  Tind: [int32, int64]

inputs:
  - name: input
    type: T
    differentiable: true
    description: TODO
  - name: weights
    type: T
    differentiable: true
    description: TODO
  - name: group_indices
    type: Tind
    differentiable: false
    description: TODO
  - name: bias
    type: T
    optional: true
    differentiable: true
    description: TODO

outputs:
  - name: output
    type: T
    differentiable: true
    description: TODO

attributes:
  transB:
    type: int
    default: 0
    description: TODO
