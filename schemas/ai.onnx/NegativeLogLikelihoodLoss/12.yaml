category: other
summary: TODO
description: TODO

types:
  T: [floats]
  Tind: [int32, int64]

inputs:
  - name: input
    type: T
    description: TODO
  - name: target
    type: Tind
    description: TODO
  - name: weight
    type: T
    optional: true
    description: TODO

outputs:
  - name: loss
    type: T
    description: TODO

attributes:
  ignore_index:
    type: int
    description: TODO
  reduction:
    type: string
    default: mean
    description: TODO
