category: other
summary: TODO
description: TODO
output_counts: [1, 5]

types:
  T: [floats]

inputs:
  - name: X
    type: T
    description: TODO
  - name: scale
    type: T
    description: TODO
  - name: B
    type: T
    description: TODO
  - name: mean
    type: T
    description: TODO
  - name: var
    type: T
    description: TODO

outputs:
  - name: Y
    type: T
    description: TODO
  - name: mean
    type: T
    optional: true
    description: TODO
  - name: var
    type: T
    optional: true
    description: TODO
  - name: saved_mean
    type: T
    optional: true
    description: TODO
  - name: saved_var
    type: T
    optional: true
    description: TODO

attributes:
  consumed_inputs:
    type: ints
    required: true
    description: TODO
  epsilon:
    type: float
    default: 1.0e-05
    description: TODO
  is_test:
    type: int
    default: 0
    description: TODO
  momentum:
    type: float
    default: 0.9
    description: TODO
  spatial:
    type: int
    default: 1
    description: TODO
