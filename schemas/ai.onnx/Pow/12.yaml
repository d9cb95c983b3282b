extends: 7
changes: TODO

types:
  T:
    add: [int32, int64]
  T1: [numbers]

inputs:
  - name: Y
    type: T1
