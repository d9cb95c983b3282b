category: other
summary: TODO
description: TODO

types:
  T: [floats]

inputs:
  - name: X
    type: T
    description: TODO
  - name: W
    type: T
    description: TODO
  - name: B
    type: T
    optional: true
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
  dilations:
    type: ints
    description: TODO
  group:
    type: int
    default: 1
    description: TODO
  kernel_shape:
    type: ints
    description: TODO
  pads:
    type: ints
    description: TODO
  strides:
    type: ints
    description: TODO
