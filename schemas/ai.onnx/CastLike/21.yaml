extends: 19
changes: Accepts int4 and uint4.

types:
  T1:
    add: [int4, uint4]
  T2:
    add: [int4, uint4]
