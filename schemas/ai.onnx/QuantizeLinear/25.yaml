extends: 24
changes: Accepts 2-bit integers.

types:
  T3:
    add: [int2, uint2]
