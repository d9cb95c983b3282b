extends: 1
changes: >-
  `p` is an integer, and `kernel_shape` is required.

attributes:
  kernel_shape:
    required: true
  p:
    type: int
    default: 2

let:
  kernel: kernel_shape
