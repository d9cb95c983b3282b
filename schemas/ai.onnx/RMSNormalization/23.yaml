category: other
summary: TODO
description: TODO

types:
  T: [floats, bfloat16]
  V: [floats, bfloat16]

inputs:
  - name: X
    type: T
    description: TODO
  - name: scale
    type: V
    description: TODO

outputs:
  - name: Y
    type: V
    description: TODO

attributes:
  axis:
    type: int
    default: -1
    description: TODO
  epsilon:
    type: float
    default: 1.0e-05
    description: TODO
  stash_type:
    type: int
    default: 1
    description: TODO
