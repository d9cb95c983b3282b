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
  - name: output
    type: T
    description: TODO

attributes:
  axes:
    type: ints
    description: TODO
  ends:
    type: ints
    required: true
    description: TODO
  starts:
    type: ints
    required: true
    description: TODO
