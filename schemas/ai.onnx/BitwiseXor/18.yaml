category: other
summary: TODO
description: TODO

types:
  T: [integers]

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
    type: T
    differentiable: false
    description: TODO
