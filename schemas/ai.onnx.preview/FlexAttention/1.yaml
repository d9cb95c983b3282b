category: other
summary: TODO
description: TODO
experimental: true

types:
  T1: [floats, bfloat16]

inputs:
  - name: Q
    type: T1
    description: TODO
  - name: K
    type: T1
    description: TODO
  - name: V
    type: T1
    description: TODO

outputs:
  - name: Y
    type: T1
    description: TODO

attributes:
  prob_mod:
    type: graph
    description: TODO
  scale:
    type: float
    description: TODO
  score_mod:
    type: graph
    description: TODO
  softmax_precision:
    type: int
    description: TODO
