category: other
summary: TODO
description: TODO

types:
  O: [optional(all_ir3), optional(seq(all_ir3))]
  B: [bool]

inputs:
  - name: input
    type: O
    description: TODO

outputs:
  - name: output
    type: B
    description: TODO
