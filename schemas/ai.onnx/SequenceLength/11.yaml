category: other
summary: TODO
description: TODO

types:
  S: [seq(all_ir3)]
  I: [int64]

inputs:
  - name: input_sequence
    type: S
    description: TODO

outputs:
  - name: length
    type: I
    description: TODO
