extends: 13
changes: Accepts the four signed 8-bit float types for `data` and `ratio`, and bfloat16 for `ratio`.

types:
  T:
    add: [float8s]
  T1:
    add: [float8s, bfloat16]
