extends: 23
changes: Accepts float8e8m0.

types:
  T:
    add: [float8e8m0]
