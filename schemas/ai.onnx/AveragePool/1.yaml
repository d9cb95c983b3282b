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
  auto_pad:
    type: string
    default: NOTSET
    description: TODO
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
