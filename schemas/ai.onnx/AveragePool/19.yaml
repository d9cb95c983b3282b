extends: 11
changes: TODO

attributes:
  dilations:
    type: ints
    description: TODO
