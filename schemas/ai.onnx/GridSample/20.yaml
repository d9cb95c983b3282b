extends: 16
changes: TODO

attributes:
  mode:
    default: linear
