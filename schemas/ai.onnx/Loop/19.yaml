extends: 16
changes: TODO

types:
  V:
    add: [float8s, seq(float8s), optional(float8s)]
