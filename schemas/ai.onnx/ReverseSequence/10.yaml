category: other
summary: TODO
description: TODO

types:
  T: [all_ir3]

inputs:
  - name: input
    type: T
    description: TODO
  - name: sequence_lens
    type: int64
    description: TODO

outputs:
  - name: Y
    type: T
    description: TODO

attributes:
  batch_axis:
    type: int
    default: 1
    description: TODO
  time_axis:
    type: int
    default: 0
    description: TODO
