category: other
summary: TODO
description: TODO

types:
  T: [all_ir3]
  T1: [bool]

inputs:
  - name: input
    type: T
    description: TODO
  - name: condition
    type: T1
    description: TODO

outputs:
  - name: output
    type: T
    description: TODO

attributes:
  axis:
    type: int
    description: TODO
