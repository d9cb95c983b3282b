category: other
summary: TODO
description: TODO

types:
  T: [floats]
  I: [int64]

inputs:
  - name: X
    type: T
    description: TODO

outputs:
  - name: Values
    type: T
    description: TODO
  - name: Indices
    type: I
    description: TODO

attributes:
  axis:
    type: int
    default: -1
    description: TODO
  k:
    type: int
    required: true
    description: TODO
