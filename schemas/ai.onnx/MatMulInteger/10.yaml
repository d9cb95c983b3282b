category: other
summary: TODO
description: TODO

types:
  T1: [int8, uint8]
  T2: [int8, uint8]
  T3: [int32]

inputs:
  - name: A
    type: T1
    differentiable: false
    description: TODO
  - name: B
    type: T2
    differentiable: false
    description: TODO
  - name: a_zero_point
    type: T1
    optional: true
    differentiable: false
    description: TODO
  - name: b_zero_point
    type: T2
    optional: true
    differentiable: false
    description: TODO

outputs:
  - name: Y
    type: T3
    differentiable: false
    description: TODO
