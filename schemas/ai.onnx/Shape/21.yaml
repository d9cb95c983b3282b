extends: 19
changes: Accepts int4 and uint4.

types:
  T: [all_ir10]
