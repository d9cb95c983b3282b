extends: 11
changes: TODO

types:
  T:
    add: [bfloat16]

inputs:
  - name: input
    differentiable: true
  - name: split
    type: int64
    optional: true
    differentiable: false
    description: TODO

outputs:
  - name: outputs
    differentiable: true

attributes:
  split: null
