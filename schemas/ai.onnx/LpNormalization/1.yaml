category: other
summary: TODO
description: TODO

types:
  T: [floats]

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
  axis:
    type: int
    default: -1
    description: TODO
  p:
    type: int
    default: 2
    description: TODO
