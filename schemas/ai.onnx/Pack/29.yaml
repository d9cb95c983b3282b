category: other
summary: TODO
description: TODO
deterministic: unknown

types:
  T: [uint8]
  TStorage: [uint8, uint32]

inputs:
  - name: X
    type: T
    description: TODO

outputs:
  - name: Y
    type: TStorage
    description: TODO

attributes:
  axis:
    type: int
    default: -1
    description: TODO
  bits:
    type: int
    description: TODO
  group_size:
    type: int
    description: TODO
  output_type:
    type: int
    default: 2
    description: TODO
  radix:
    type: int
    description: TODO
