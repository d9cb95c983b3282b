category: other
summary: TODO
description: TODO

types:
  T1: [double, float, int32, int64]

inputs:
  - name: X
    type: T1
    variadic: true
    description: TODO

outputs:
  - name: Y
    type: float
    description: TODO

attributes:
  inputdimensions:
    type: ints
    description: TODO
