extends: 1
changes: TODO

attributes:
  to:
    type: int
