category: other
summary: TODO
description: TODO

types:
  T: [floats]

inputs:
  - name: A
    type: T
    description: TODO
  - name: B
    type: T
    description: TODO

outputs:
  - name: C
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
  consumed_inputs:
    type: ints
    description: TODO
