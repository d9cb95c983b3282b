category: other
summary: TODO
description: TODO

types:
  T: [numbers]

inputs:
  - name: input
    type: T
    description: TODO

outputs:
  - name: output
    type: T
    description: TODO
