category: other
summary: TODO
description: TODO

types:
  T: [bool]
  T1: [bool]

inputs:
  - name: A
    type: T
    description: TODO
  - name: B
    type: T
    description: TODO

outputs:
  - name: C
    type: T1
    description: TODO

attributes:
  axis:
    type: int
    description: TODO
  broadcast:
    type: int
    default: 0
    description: TODO
