category: other
summary: TODO
description: TODO

types:
  T: [floats]

inputs:
  - name: input
    type: T
    description: TODO

outputs:
  - name: output
    type: T
    description: TODO

attributes:
  axis:
    type: int
    default: 1
    description: TODO
