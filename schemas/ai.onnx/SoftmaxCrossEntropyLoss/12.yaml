category: other
summary: TODO
description: TODO

types:
  T: [floats]
  Tind: [int32, int64]

inputs:
  - name: scores
    type: T
    description: TODO
  - name: labels
    type: Tind
    description: TODO
  - name: weights
    type: T
    optional: true
    description: TODO

outputs:
  - name: output
    type: T
    description: TODO
  - name: log_prob
    type: T
    optional: true
    description: TODO

attributes:
  ignore_index:
    type: int
    description: TODO
  reduction:
    type: string
    default: mean
    description: TODO
