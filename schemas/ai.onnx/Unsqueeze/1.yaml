category: other
summary: TODO
description: TODO

types:
  T: [all_ir3]

inputs:
  - name: data
    type: T
    description: TODO

outputs:
  - name: expanded
    type: T
    description: TODO

attributes:
  axes:
    type: ints
    required: true
    description: TODO
