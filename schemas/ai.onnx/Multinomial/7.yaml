category: other
summary: TODO
description: TODO
deterministic: false

types:
  T1: [floats]
  T2: [int32, int64]

inputs:
  - name: input
    type: T1
    description: TODO

outputs:
  - name: output
    type: T2
    description: TODO

attributes:
  dtype:
    type: int
    default: 6
    description: TODO
  sample_size:
    type: int
    default: 1
    description: TODO
  seed:
    type: float
    description: TODO
