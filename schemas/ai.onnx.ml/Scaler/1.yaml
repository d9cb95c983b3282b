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
    type: float
    description: TODO

attributes:
  offset:
    type: floats
    description: TODO
  scale:
    type: floats
    description: TODO
