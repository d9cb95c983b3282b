extends: 13
changes: TODO

types:
  T1:
    add: [float8s]
  T2:
    add: [float8s]

attributes:
  saturate:
    type: int
    default: 1
    description: TODO
