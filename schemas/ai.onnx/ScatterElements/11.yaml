category: other
summary: TODO
description: TODO

types:
  T: [all_ir3]
  Tind: [int32, int64]

inputs:
  - name: data
    type: T
    description: TODO
  - name: indices
    type: Tind
    description: TODO
  - name: updates
    type: T
    description: TODO

outputs:
  - name: output
    type: T
    description: TODO

attributes:
  axis:
    type: int
    default: 0
    description: TODO
