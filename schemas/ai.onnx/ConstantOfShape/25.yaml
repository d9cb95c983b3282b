extends: 24
changes: Accepts int2 and uint2.

types:
  T2:
    add: [int2, uint2]
