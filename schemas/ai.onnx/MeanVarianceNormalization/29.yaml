extends: 13
changes: TODO

attributes:
  epsilon:
    type: float
    default: 1.0e-09
    description: TODO
