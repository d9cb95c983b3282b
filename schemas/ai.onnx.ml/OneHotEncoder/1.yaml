category: other
summary: TODO
description: TODO

types:
  T: [double, float, int32, int64, string]

inputs:
  - name: X
    type: T
    description: TODO

outputs:
  - name: Y
    type: float
    description: TODO

attributes:
  cats_int64s:
    type: ints
    description: TODO
  cats_strings:
    type: strings
    description: TODO
  zeros:
    type: int
    default: 1
    description: TODO
