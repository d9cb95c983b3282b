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
  alpha:
    type: float
    default: 1.6732
    description: TODO
  consumed_inputs:
    type: ints
    description: TODO
  gamma:
    type: float
    default: 1.0507
    description: TODO
