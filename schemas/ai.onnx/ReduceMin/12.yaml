extends: 11
changes: TODO

types:
  T:
    add: [int8, uint8]
