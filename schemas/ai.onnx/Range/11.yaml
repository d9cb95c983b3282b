category: other
summary: TODO
description: TODO

types:
  T: [double, float, int16, int32, int64]

inputs:
  - name: start
    type: T
    description: TODO
  - name: limit
    type: T
    description: TODO
  - name: delta
    type: T
    description: TODO

outputs:
  - name: output
    type: T
    description: TODO
