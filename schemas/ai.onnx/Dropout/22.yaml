extends: 13
changes: TODO

types:
  T:
    add: [float8s]
  T1:
    add: [float8s, bfloat16]
