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
    optional: true
    differentiable: false
    description: TODO

outputs:
  - name: reduced
    differentiable: true

attributes:
  axes: null
  noop_with_empty_axes:
    type: int
    default: 0
    description: TODO
