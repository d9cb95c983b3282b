extends: 6
changes: TODO

types:
  T1:
    add: [string]
  T2:
    add: [string]
