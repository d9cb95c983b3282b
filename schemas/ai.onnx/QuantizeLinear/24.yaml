extends: 23
changes: TODO

types:
  T2:
    add: [float8e8m0]
