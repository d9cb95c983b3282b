extends: 17
changes: TODO

inputs:
  - name: axis
    type: int64
    optional: true
    differentiable: false
    description: TODO

attributes:
  axis: null
