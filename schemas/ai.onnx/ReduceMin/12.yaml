extends: 11
changes: Accepts int8 and uint8.

types:
  T:
    add: [int8, uint8]
