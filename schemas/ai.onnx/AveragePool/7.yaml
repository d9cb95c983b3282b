extends: 1
changes: TODO

attributes:
  count_include_pad:
    type: int
    default: 0
    description: TODO
