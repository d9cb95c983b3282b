category: other
summary: TODO
description: TODO
deterministic: false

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
  - name: mask
    type: T
    optional: true
    description: TODO

attributes:
  consumed_inputs:
    type: ints
    description: TODO
  is_test:
    type: int
    default: 0
    description: TODO
  ratio:
    type: float
    default: 0.5
    description: TODO
