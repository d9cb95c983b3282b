category: other
summary: TODO
description: TODO

types:
  S: [seq(all_ir3)]
  T: [all_ir3]

inputs:
  - name: input_sequence
    type: S
    description: TODO

outputs:
  - name: concat_result
    type: T
    description: TODO

attributes:
  axis:
    type: int
    required: true
    description: TODO
  new_axis:
    type: int
    default: 0
    description: TODO
