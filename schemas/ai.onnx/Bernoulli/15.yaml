category: other
summary: TODO
description: TODO
deterministic: false

types:
  T1: [floats]
  T2: [numbers, bfloat16, bool]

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
    description: TODO
  seed:
    type: float
    description: TODO
