category: other
summary: TODO
description: TODO

types:
  T: [double, float, int32, int64, string]

inputs:
  - name: X
    type: T
    description: TODO
  - name: Y
    type: int64
    description: TODO

outputs:
  - name: Z
    type: T
    description: TODO
