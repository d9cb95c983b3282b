category: other
summary: TODO
description: TODO

types:
  T1: [int32, int64]
  T2: [numbers, bfloat16]

inputs:
  - name: size
    type: T1
    differentiable: false
    description: TODO

outputs:
  - name: output
    type: T2
    differentiable: false
    description: TODO

attributes:
  output_datatype:
    type: int
    default: 1
    description: TODO
  periodic:
    type: int
    default: 1
    description: TODO
