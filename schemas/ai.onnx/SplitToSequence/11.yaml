category: other
summary: TODO
description: TODO

types:
  T: [all_ir3]
  I: [int32, int64]
  S: [seq(all_ir3)]

inputs:
  - name: input
    type: T
    description: TODO
  - name: split
    type: I
    optional: true
    description: TODO

outputs:
  - name: output_sequence
    type: S
    description: TODO

attributes:
  axis:
    type: int
    default: 0
    description: TODO
  keepdims:
    type: int
    default: 1
    description: TODO
