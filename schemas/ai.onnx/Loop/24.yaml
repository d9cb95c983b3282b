extends: 23
changes: Accepts float8e8m0.

types:
  V:
    add: [float8e8m0, seq(float8e8m0), optional(float8e8m0)]
