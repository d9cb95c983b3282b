extends: 11
changes: TODO

types:
  T:
    add: [bfloat16]

inputs:
  - name: data
    differentiable: true
  - name: axes
    type: int64
    differentiable: false
    description: TODO

outputs:
  - name: expanded
    differentiable: true

attributes:
  axes: null
