category: other
summary: TODO
description: TODO

types:
  V: [all_ir3, seq(all_ir3)]
  O: [optional(all_ir3), optional(seq(all_ir3))]

inputs:
  - name: input
    type: V
    optional: true
    description: TODO

outputs:
  - name: output
    type: O
    description: TODO

attributes:
  type:
    type: type_proto
    description: TODO
