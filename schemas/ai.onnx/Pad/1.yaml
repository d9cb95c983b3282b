category: other
summary: TODO
description: TODO

types:
  T: [floats]

inputs:
  - name: data
    type: T
    description: TODO

outputs:
  - name: output
    type: T
    description: TODO

attributes:
  mode:
    type: string
    default: constant
    description: TODO
  paddings:
    type: ints
    required: true
    description: TODO
  value:
    type: float
    default: 0.0
    description: TODO
