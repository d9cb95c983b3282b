extends: 20
changes: Accepts int4 and uint4.

types:
  T2:
    add: [int4, uint4]
