category: other
summary: TODO
description: TODO
unchecked_attributes: true

types:
  T: [floats, bfloat16]
  U: [bfloat16, float]

inputs:
  - name: X
    type: T
    description: TODO
  - name: Scale
    type: T
    description: TODO
  - name: B
    type: T
    optional: true
    description: TODO

outputs:
  - name: Y
    type: T
    description: TODO
  - name: Mean
    type: U
    optional: true
    description: TODO
  - name: InvStdDev
    type: U
    optional: true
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
