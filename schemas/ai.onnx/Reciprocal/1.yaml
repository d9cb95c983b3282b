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
  consumed_inputs:
    type: ints
    description: TODO
