category: other
summary: TODO
description: TODO

types:
  T: [floats, bfloat16]

inputs:
  - name: A
    type: T
    differentiable: true
    description: TODO
  - name: B
    type: T
    differentiable: true
    description: TODO

outputs:
  - name: Y
    type: T
    differentiable: true
    description: TODO

attributes:
  approximate:
    type: string
    default: none
    description: TODO
