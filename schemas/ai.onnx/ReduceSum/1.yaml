category: other
summary: TODO
description: TODO

types:
  T: [wide_integers, floats]

inputs:
  - name: data
    type: T
    description: TODO

outputs:
  - name: reduced
    type: T
    description: TODO

attributes:
  axes:
    type: ints
    description: TODO
  keepdims:
    type: int
    default: 1
    description: TODO
