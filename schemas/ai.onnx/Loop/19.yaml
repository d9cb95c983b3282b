extends: 16
changes: Accepts 8-bit floats.

types:
  V:
    add: [float8s, seq(float8s), optional(float8s)]
