extends: 27
changes: TODO

attributes:
  dilation:
    type: int
    default: 1
    description: TODO
