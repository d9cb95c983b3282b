category: other
summary: TODO
description: TODO

types:
  T: [all_ir3]

inputs:
  - name: input
    type: T
    description: TODO
  - name: shape
    type: int64
    description: TODO

outputs:
  - name: output
    type: T
    description: TODO
