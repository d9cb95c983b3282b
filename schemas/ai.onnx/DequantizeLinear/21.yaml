extends: 19
changes: TODO

types:
  T1:
    add: [int4, int16, uint4, uint16]

attributes:
  block_size:
    type: int
    default: 0
    description: TODO
