category: other
summary: TODO
description: TODO

types:
  T: [floats]

inputs:
  - name: X
    type: T
    differentiable: true
    description: TODO

outputs:
  - name: Y
    type: T
    differentiable: true
    description: TODO
