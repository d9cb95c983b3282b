extends: 23
changes: The scale may be float8e8m0.

types:
  T2:
    add: [float8e8m0]
