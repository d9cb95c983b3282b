extends: 1
use: migrate_whole_power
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
