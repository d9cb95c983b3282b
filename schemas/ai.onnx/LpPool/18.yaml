extends: 11
changes: TODO

attributes:
  ceil_mode:
    type: int
    default: 0
    description: TODO
  dilations:
    type: ints
    description: TODO
