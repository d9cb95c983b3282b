extends: 23
changes: TODO

types:
  T1:
    add: [float8e8m0]
  T2:
    add: [float8e8m0]

attributes:
  round_mode:
    type: string
    default: up
    description: TODO
