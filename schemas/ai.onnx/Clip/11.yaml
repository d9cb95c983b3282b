extends: 6
changes: TODO

inputs:
  - name: min
    type: T
    optional: true
    description: TODO
  - name: max
    type: T
    optional: true
    description: TODO

attributes:
  max: null
  min: null
