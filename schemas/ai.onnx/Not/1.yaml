category: other
summary: TODO
description: TODO

types:
  T: [bool]

inputs:
  - name: X
    type: T
    differentiable: false
    description: TODO

outputs:
  - name: Y
    type: T
    differentiable: false
    description: TODO
