category: other
summary: TODO
description: TODO

types:
  T1: [numbers, bool]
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
  to:
    type: string
    required: true
    description: TODO
