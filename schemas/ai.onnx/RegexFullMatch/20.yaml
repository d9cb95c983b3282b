category: other
summary: TODO
description: TODO

types:
  T1: [string]
  T2: [bool]

inputs:
  - name: X
    type: T1
    differentiable: false
    description: TODO

outputs:
  - name: Y
    type: T2
    differentiable: false
    description: TODO

attributes:
  pattern:
    type: string
    description: TODO
