extends: 13
changes: TODO

attributes:
  num_outputs:
    type: int
    description: TODO
