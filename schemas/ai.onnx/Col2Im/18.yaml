category: other
summary: TODO
description: TODO

types:
  T: [all_ir4]

inputs:
  - name: input
    type: T
    differentiable: true
    description: TODO
  - name: image_shape
    type: int64
    differentiable: false
    description: TODO
  - name: block_shape
    type: int64
    differentiable: false
    description: TODO

outputs:
  - name: output
    type: T
    differentiable: true
    description: TODO

attributes:
  dilations:
    type: ints
    description: TODO
  pads:
    type: ints
    description: TODO
  strides:
    type: ints
    description: TODO
