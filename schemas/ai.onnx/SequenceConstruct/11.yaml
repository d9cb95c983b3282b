category: other
summary: TODO
description: TODO

types:
  T: [all_ir3]
  S: [seq(all_ir3)]

inputs:
  - name: inputs
    type: T
    variadic: true
    description: TODO

outputs:
  - name: output_sequence
    type: S
    description: TODO
