category: other
summary: TODO
description: TODO

types:
  T: [floats]
  T1: [int64]

inputs:
  - name: input
    type: T
    description: TODO
  - name: tiles
    type: T
    description: TODO
  - name: axis
    type: T
    description: TODO

outputs:
  - name: output
    type: T
    description: TODO
