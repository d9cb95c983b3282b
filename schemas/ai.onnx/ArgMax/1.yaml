category: other
summary: TODO
description: TODO

types:
  T: [numbers]

inputs:
  - name: data
    type: T
    description: TODO

outputs:
  - name: reduced
    type: int64
    description: TODO

attributes:
  axis:
    type: int
    default: 0
    description: TODO
  keepdims:
    type: int
    default: 1
    description: TODO
