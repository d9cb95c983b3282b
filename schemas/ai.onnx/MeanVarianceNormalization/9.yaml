category: other
summary: TODO
description: TODO

types:
  T: [floats]

inputs:
  - name: X
    type: T
    description: TODO

outputs:
  - name: Y
    type: T
    description: TODO

attributes:
  axes:
    type: ints
    default: [0, 2, 3]
    description: TODO
