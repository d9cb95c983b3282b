category: other
summary: TODO
description: TODO
deterministic: unknown

types:
  T: [floats, bfloat16]

inputs:
  - name: X
    type: T
    differentiable: true
    description: TODO

outputs:
  - name: Y
    type: T
    differentiable: true
    description: TODO

attributes:
  axis:
    type: int
    default: 0
    description: TODO
