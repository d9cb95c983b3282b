extends: 10
changes: TODO

types:
  T1: [floats]
  T2: [bool]

inputs:
  - name: ratio
    type: T1
    optional: true
    description: TODO
  - name: training_mode
    type: T2
    optional: true
    description: TODO

outputs:
  - name: mask
    type: T2

attributes:
  ratio: null
  seed:
    type: int
    description: TODO
