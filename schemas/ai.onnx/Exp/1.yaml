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
  consumed_inputs:
    type: ints
    description: TODO
