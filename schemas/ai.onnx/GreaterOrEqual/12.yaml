category: other
summary: TODO
description: TODO

types:
  T: [numbers]
  T1: [bool]

inputs:
  - name: A
    type: T
    differentiable: false
    description: TODO
  - name: B
    type: T
    differentiable: false
    description: TODO

outputs:
  - name: C
    type: T1
    differentiable: false
    description: TODO
