extends: 1
changes: TODO

attributes:
  paddings: null
  pads:
    type: ints
    required: true
    description: TODO
