category: other
summary: TODO
description: TODO

types:
  T: [floats]

inputs:
  - name: X
    type: T
    description: TODO
  - name: Y
    type: T
    description: TODO

outputs:
  - name: Z
    type: T
    description: TODO

attributes:
  axis:
    type: int
    description: TODO
  broadcast:
    type: int
    default: 0
    description: TODO
