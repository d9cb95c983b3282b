category: other
summary: TODO
description: TODO

types:
  T: [all_ir3]

inputs:
  - name: X
    type: T
    description: TODO
  - name: scales
    type: float
    description: TODO

outputs:
  - name: Y
    type: T
    description: TODO

attributes:
  mode:
    type: string
    default: nearest
    description: TODO
