category: other
summary: TODO
description: TODO

types:
  T: [all_ir4]

inputs:
  - name: input
    type: T
    differentiable: true
    description: TODO
  - name: k
    type: int64
    optional: true
    differentiable: false
    description: TODO

outputs:
  - name: output
    type: T
    differentiable: true
    description: TODO

attributes:
  upper:
    type: int
    default: 1
    description: TODO
