category: other
summary: TODO
description: TODO

types:
  B: [bool]
  T: [all_ir3]

inputs:
  - name: condition
    type: B
    differentiable: false
    description: TODO
  - name: X
    type: T
    differentiable: true
    description: TODO
  - name: Y
    type: T
    differentiable: true
    description: TODO

outputs:
  - name: output
    type: T
    differentiable: true
    description: TODO
