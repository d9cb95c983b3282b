extends: 9
changes: Accepts bfloat16 and the four signed 8-bit float types.

types:
  T2:
    add: [float8s, bfloat16]
