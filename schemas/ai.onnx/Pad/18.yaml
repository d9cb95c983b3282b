extends: 13
changes: TODO

types:
  Tind: [int32, int64]

inputs:
  - name: axes
    type: Tind
    optional: true
    differentiable: false
    description: TODO
