category: other
summary: TODO
description: TODO

types:
  T1: [int64]
  T2: [numbers, bool]

inputs:
  - name: input
    type: T1
    description: TODO

outputs:
  - name: output
    type: T2
    description: TODO

attributes:
  value:
    type: tensor
    description: TODO
