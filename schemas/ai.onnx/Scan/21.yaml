extends: 19
changes: Accepts int4 and uint4.

types:
  V: [all_ir10]
