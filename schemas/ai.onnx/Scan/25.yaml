extends: 24
changes: Accepts int2 and uint2.

types:
  V: [all_ir13]
