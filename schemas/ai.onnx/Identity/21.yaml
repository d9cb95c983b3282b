extends: 19
changes: Accepts int4 and uint4.

types:
  V:
    add: [int4, uint4]
