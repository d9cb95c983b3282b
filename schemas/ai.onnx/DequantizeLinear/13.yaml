extends: 10
changes: TODO

attributes:
  axis:
    type: int
    default: 1
    description: TODO
