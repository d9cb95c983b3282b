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
