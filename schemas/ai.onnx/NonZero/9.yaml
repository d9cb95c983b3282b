category: other
summary: TODO
description: TODO

types:
  T: [all_ir3]

inputs:
  - name: X
    type: T
    description: TODO

outputs:
  - name: Y
    type: int64
    description: TODO
