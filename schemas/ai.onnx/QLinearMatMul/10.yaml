category: other
summary: TODO
description: TODO

types:
  T1: [int8, uint8]
  T2: [int8, uint8]
  T3: [int8, uint8]

inputs:
  - name: a
    type: T1
    differentiable: false
    description: TODO
  - name: a_scale
    type: float
    differentiable: false
    description: TODO
  - name: a_zero_point
    type: T1
    differentiable: false
    description: TODO
  - name: b
    type: T2
    differentiable: false
    description: TODO
  - name: b_scale
    type: float
    differentiable: false
    description: TODO
  - name: b_zero_point
    type: T2
    differentiable: false
    description: TODO
  - name: y_scale
    type: float
    differentiable: false
    description: TODO
  - name: y_zero_point
    type: T3
    differentiable: false
    description: TODO

outputs:
  - name: y
    type: T3
    differentiable: false
    description: TODO
