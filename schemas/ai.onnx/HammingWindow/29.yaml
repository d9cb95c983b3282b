extends: 17
changes: TODO

attributes:
  alpha:
    type: float
    default: 0.54
    description: TODO
  beta:
    type: float
    default: 0.46
    description: TODO
