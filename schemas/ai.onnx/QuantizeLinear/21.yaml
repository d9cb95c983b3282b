extends: 19
changes: TODO

types:
  T2:
    add: [int4, int16, uint4, uint16]

attributes:
  block_size:
    type: int
    default: 0
    description: TODO
  output_dtype:
    type: int
    default: 0
    description: TODO
