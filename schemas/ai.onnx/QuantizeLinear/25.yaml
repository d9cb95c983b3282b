extends: 24
changes: TODO

types:
  T3:
    add: [int2, uint2]
