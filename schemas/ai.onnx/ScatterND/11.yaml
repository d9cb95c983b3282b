category: other
summary: TODO
description: TODO

types:
  T: [all_ir3]

inputs:
  - name: data
    type: T
    description: TODO
  - name: indices
    type: int64
    description: TODO
  - name: updates
    type: T
    description: TODO

outputs:
  - name: output
    type: T
    description: TODO
