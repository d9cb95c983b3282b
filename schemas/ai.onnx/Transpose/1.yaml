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
  - name: transposed
    type: T
    description: TODO

attributes:
  perm:
    type: ints
    description: TODO
