extends: 2
changes: TODO

types:
  T:
    add: [integers]

inputs:
  - name: pads
    type: int64
    description: TODO
  - name: constant_value
    type: T
    optional: true
    description: TODO

attributes:
  pads: null
  value: null
