extends: 7
changes: TODO

types:
  T1: [bool]

outputs:
  - name: mask
    type: T1
