category: other
summary: TODO
description: TODO

types:
  T: [all_ir3]
  T1: [int64]

inputs:
  - name: data
    type: T
    description: TODO

outputs:
  - name: shape
    type: T1
    description: TODO
