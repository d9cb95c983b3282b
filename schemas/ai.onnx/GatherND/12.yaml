extends: 11
changes: TODO

attributes:
  batch_dims:
    type: int
    default: 0
    description: TODO
