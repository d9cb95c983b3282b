category: other
summary: TODO
description: TODO
deterministic: unknown

types:
  T: [uint8]
  TStorage: [uint8, uint32]

inputs:
  - name: X
    type: TStorage
    description: TODO
  - name: count
    type: int64
    description: TODO

outputs:
  - name: Y
    type: T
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
  radix:
    type: int
    description: TODO
