extends: 7
changes: TODO

attributes:
  ceil_mode:
    type: int
    default: 0
    description: TODO
