category: other
summary: TODO
description: TODO
deterministic: unknown

types:
  T: [bfloat16, float, float16]

inputs:
  - name: input
    type: T
    differentiable: true
    description: TODO
  - name: weight
    type: T
    differentiable: true
    description: TODO
  - name: bias
    type: T
    optional: true
    differentiable: true
    description: TODO
  - name: past_state
    type: T
    optional: true
    differentiable: false
    description: TODO

outputs:
  - name: output
    type: T
    differentiable: true
    description: TODO
  - name: present_state
    type: T
    differentiable: false
    description: TODO

attributes:
  activation:
    type: string
    default: none
    description: TODO
