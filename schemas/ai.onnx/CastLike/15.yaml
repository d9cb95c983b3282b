category: other
summary: TODO
description: TODO

types:
  T1: [numbers, bfloat16, bool, string]
  T2: [numbers, bfloat16, bool, string]

inputs:
  - name: input
    type: T1
    differentiable: true
    description: TODO
  - name: target_type
    type: T2
    differentiable: false
    description: TODO

outputs:
  - name: output
    type: T2
    differentiable: true
    description: TODO
