category: other
summary: TODO
description: TODO

types:
  T: [all_ir3]

inputs:
  - name: input
    type: T
    description: TODO

outputs:
  - name: output
    type: T
    description: TODO

attributes:
  blocksize:
    type: int
    required: true
    description: TODO
