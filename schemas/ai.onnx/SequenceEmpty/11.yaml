category: other
summary: TODO
description: TODO

types:
  S: [seq(all_ir3)]

outputs:
  - name: output
    type: S
    description: TODO

attributes:
  dtype:
    type: int
    description: TODO
