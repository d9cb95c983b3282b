category: other
summary: TODO
description: TODO

types:
  T1: [floats, bfloat16]
  T2: [int32, int64]

inputs:
  - name: input
    type: T1
    differentiable: false
    description: TODO
  - name: dft_length
    type: T2
    optional: true
    differentiable: false
    description: TODO

outputs:
  - name: output
    type: T1
    description: TODO

attributes:
  axis:
    type: int
    default: 1
    description: TODO
  inverse:
    type: int
    default: 0
    description: TODO
  onesided:
    type: int
    default: 0
    description: TODO
