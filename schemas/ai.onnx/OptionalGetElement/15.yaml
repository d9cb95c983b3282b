category: other
summary: TODO
description: TODO

types:
  O: [optional(all_ir3), optional(seq(all_ir3))]
  V: [all_ir3, seq(all_ir3)]

inputs:
  - name: input
    type: O
    description: TODO

outputs:
  - name: output
    type: V
    description: TODO
