extends: 13
changes: TODO

inputs:
  - name: axes
    type: int64
    optional: true
    differentiable: false
    description: TODO

attributes:
  axes: null
  noop_with_empty_axes:
    type: int
    default: 0
    description: TODO
