category: other
summary: TODO
description: TODO

types:
  T1: [floats]
  T2: [bool]

inputs:
  - name: X
    type: T1
    description: TODO

outputs:
  - name: Y
    type: T2
    description: TODO
