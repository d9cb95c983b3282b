category: other
summary: TODO
description: TODO

types:
  T1: [numbers]
  T2: [numbers]
  T3: [all_ir3]

inputs:
  - name: indices
    type: T1
    description: TODO
  - name: depth
    type: T2
    description: TODO
  - name: values
    type: T3
    description: TODO

outputs:
  - name: output
    type: T3
    description: TODO

attributes:
  axis:
    type: int
    default: -1
    description: TODO
