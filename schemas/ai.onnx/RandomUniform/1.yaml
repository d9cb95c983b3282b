category: other
summary: TODO
description: TODO
deterministic: false

types:
  T: [floats]

outputs:
  - name: output
    type: T
    description: TODO

attributes:
  dtype:
    type: int
    default: 1
    description: TODO
  high:
    type: float
    default: 1.0
    description: TODO
  low:
    type: float
    default: 0.0
    description: TODO
  seed:
    type: float
    description: TODO
  shape:
    type: ints
    required: true
    description: TODO
