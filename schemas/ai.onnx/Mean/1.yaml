category: other
summary: TODO
description: TODO

types:
  T: [floats]

inputs:
  - name: data_0
    type: T
    variadic: true
    description: TODO

outputs:
  - name: mean
    type: T
    description: TODO

attributes:
  consumed_inputs:
    type: ints
    description: TODO
