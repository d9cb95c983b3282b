extends: 1
changes: TODO

attributes:
  kernel_shape:
    required: true
  p:
    type: int
    default: 2
