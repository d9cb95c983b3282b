category: other
summary: TODO
description: TODO

types:
  T: [numbers]

inputs:
  - name: Inputs
    type: T
    variadic: true
    differentiable: true
    description: TODO

outputs:
  - name: Output
    type: T
    differentiable: true
    description: TODO

attributes:
  equation:
    type: string
    required: true
    description: TODO
