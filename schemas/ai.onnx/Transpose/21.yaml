extends: 13
changes: Accepts int4, uint4 and the four signed 8-bit float types.

types:
  T: [all_ir10]
