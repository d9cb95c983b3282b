category: other
summary: TODO
description: TODO

types:
  T: [numbers]

inputs:
  - name: input
    type: T
    differentiable: true
    description: TODO

outputs:
  - name: output
    type: T
    differentiable: true
    description: TODO

attributes:
  bias:
    type: float
    default: 0.0
    description: TODO
  lambd:
    type: float
    default: 0.5
    description: TODO
