category: other
summary: TODO
description: TODO

types:
  T: [unsigned]

inputs:
  - name: X
    type: T
    differentiable: false
    description: TODO
  - name: Y
    type: T
    differentiable: false
    description: TODO

outputs:
  - name: Z
    type: T
    differentiable: false
    description: TODO

attributes:
  direction:
    type: string
    required: true
    description: TODO
