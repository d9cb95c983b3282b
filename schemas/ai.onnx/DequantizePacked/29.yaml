category: other
summary: TODO
description: TODO

types:
  T: [floats, bfloat16]

inputs:
  - name: x
    type: uint8
    description: TODO

outputs:
  - name: y
    type: T
    description: TODO

attributes:
  format:
    type: string
    required: true
    description: TODO
  output_dtype:
    type: int
    default: 1
    description: TODO
  shape:
    type: ints
    required: true
    description: TODO
