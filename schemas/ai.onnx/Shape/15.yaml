extends: 13
changes: TODO

attributes:
  end:
    type: int
    description: TODO
  start:
    type: int
    default: 0
    description: TODO
