category: other
summary: TODO
description: TODO

types:
  T: [all_ir12]

inputs:
  - name: past_cache
    type: T
    differentiable: true
    description: TODO
  - name: update
    type: T
    differentiable: true
    description: TODO
  - name: write_indices
    type: int64
    optional: true
    differentiable: false
    description: TODO

outputs:
  - name: present_cache
    type: T
    differentiable: true
    description: TODO

attributes:
  axis:
    type: int
    default: -2
    description: TODO
  mode:
    type: string
    default: linear
    description: TODO
