category: other
summary: TODO
description: TODO
deterministic: false

types:
  T1: [all_ir3]
  T2: [floats]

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
  mean:
    type: float
    default: 0.0
    description: TODO
  scale:
    type: float
    default: 1.0
    description: TODO
  seed:
    type: float
    description: TODO
