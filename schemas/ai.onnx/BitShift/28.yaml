extends: 11
changes: TODO

types:
  T:
    add: [signed]
