category: other
summary: TODO
description: TODO

types:
  S: [seq(all_ir3)]
  I: [int32, int64]

inputs:
  - name: input_sequence
    type: S
    description: TODO
  - name: position
    type: I
    optional: true
    description: TODO

outputs:
  - name: output_sequence
    type: S
    description: TODO
