extends: 13
changes: TODO

types:
  Tind: [int32, int64]

inputs:
  - name: indices
    type: Tind
