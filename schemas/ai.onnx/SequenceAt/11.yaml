category: other
summary: TODO
description: TODO

types:
  S: [seq(all_ir3)]
  T: [all_ir3]
  I: [int32, int64]

inputs:
  - name: input_sequence
    type: S
    description: TODO
  - name: position
    type: I
    description: TODO

outputs:
  - name: tensor
    type: T
    description: TODO
