category: other
summary: TODO
description: TODO

types:
  T: [floats]

inputs:
  - name: input
    type: T
    description: TODO
  - name: split
    type: T
    optional: true
    description: TODO

outputs:
  - name: outputs...
    type: T
    variadic: true
    description: TODO

attributes:
  axis:
    type: int
    description: TODO
  split:
    type: ints
    description: TODO
