category: other
summary: TODO
description: TODO

types:
  T1: [floats]
  T2: [int64]

inputs:
  - name: X
    type: T1
    description: TODO
  - name: I
    type: T2
    description: TODO
  - name: output_shape
    type: T2
    optional: true
    description: TODO

outputs:
  - name: output
    type: T1
    description: TODO

attributes:
  kernel_shape:
    type: ints
    required: true
    description: TODO
  pads:
    type: ints
    description: TODO
  strides:
    type: ints
    description: TODO
