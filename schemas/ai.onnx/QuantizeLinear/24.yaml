extends: 23
changes: Accepts float8e8m0.

types:
  T2:
    add: [float8e8m0]
