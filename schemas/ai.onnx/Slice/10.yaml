extends: 1
changes: TODO

types:
  Tind: [int32, int64]

inputs:
  - name: starts
    type: Tind
    description: TODO
  - name: ends
    type: Tind
    description: TODO
  - name: axes
    type: Tind
    optional: true
    description: TODO
  - name: steps
    type: Tind
    optional: true
    description: TODO

attributes:
  axes: null
  ends: null
  starts: null
