extends: 24
changes: Accepts int2 and uint2.

types:
  T: [all_ir13]
