extends: 13
changes: Accepts the four signed 8-bit float types.

types:
  T:
    add: [float8s]
