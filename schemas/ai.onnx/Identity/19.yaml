extends: 16
changes: Accepts the four signed 8-bit float types.

types:
  V:
    add: [float8s]
