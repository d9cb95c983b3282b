category: other
summary: TODO
description: TODO

types:
  T: [double, float, int32, int64]

inputs:
  - name: X
    type: T
    description: TODO

outputs:
  - name: Y
    type: T
    description: TODO

attributes:
  threshold:
    type: float
    default: 0.0
    description: TODO
