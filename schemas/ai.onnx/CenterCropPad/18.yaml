category: other
summary: TODO
description: TODO

types:
  T: [all_ir4]
  Tind: [int32, int64]

inputs:
  - name: input_data
    type: T
    differentiable: true
    description: TODO
  - name: shape
    type: Tind
    differentiable: false
    description: TODO

outputs:
  - name: output_data
    type: T
    differentiable: true
    description: TODO

attributes:
  axes:
    type: ints
    description: TODO
