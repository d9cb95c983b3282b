category: other
summary: TODO
description: TODO

types:
  T1: [string]
  T2: [string]
  T3: [int64]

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
  - name: Z
    type: T3
    differentiable: false
    description: TODO

attributes:
  delimiter:
    type: string
    description: TODO
  maxsplit:
    type: int
    description: TODO
