extends: 18
changes: TODO

types:
  T:
    add: [bool]
