category: other
summary: TODO
description: TODO

types:
  T1: [floats, bfloat16]
  T2: [int32, int64]

inputs:
  - name: signal
    type: T1
    differentiable: false
    description: TODO
  - name: frame_step
    type: T2
    differentiable: false
    description: TODO
  - name: window
    type: T1
    optional: true
    differentiable: false
    description: TODO
  - name: frame_length
    type: T2
    optional: true
    differentiable: false
    description: TODO

outputs:
  - name: output
    type: T1
    differentiable: false
    description: TODO

attributes:
  onesided:
    type: int
    default: 1
    description: TODO
