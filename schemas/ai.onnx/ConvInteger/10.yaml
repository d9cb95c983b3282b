category: other
summary: TODO
description: TODO

types:
  T1: [int8, uint8]
  T2: [int8, uint8]
  T3: [int32]

inputs:
  - name: x
    type: T1
    description: TODO
  - name: w
    type: T2
    description: TODO
  - name: x_zero_point
    type: T1
    optional: true
    description: TODO
  - name: w_zero_point
    type: T2
    optional: true
    description: TODO

outputs:
  - name: y
    type: T3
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
