use: pooling
summary: Takes the greatest element of each window, up to where a mask ends it.
description: |
  This is MaxPool for inputs that are padded at their end. Along the last axis, a window stops at the first
  element whose mask is 0. A window that is left without elements gives the lowest finite number.

types:
  T: [float]

inputs:
  - name: M
    type: int32
    shape: (_, _, *size)
    description: The mask, with the spatial dims of `X`.

attributes:
  kernel_shape:
    required: false
    description: The number of elements in a window, on each spatial axis. A node needs it.
  storage_order:
    type: int
    default: 0
    flag: true
    description: Has no effect, as there is no output of indices.

let:
  kernel: default(kernel_shape, unknown)

require:
  window-given:
    that: kernel_shape is not None
    message: The size of the window must be given as kernel_shape.

draw:
  M:
    shapes: ((n, c, *size), (1, 1, *size))
    among: (1,)

examples:
  - title: The last element is padding
    attributes: {kernel_shape: [2], strides: [2]}
    inputs:
      X: {type: float, data: [[[1, 2, 3, 9]]]}
      M: {type: int32, data: [[[1, 1, 1, 0]]]}
    outputs:
      Y: {type: float, data: [[[2, 3]]]}
  - title: The window has no size
    inputs:
      X: {type: float, shape: [N, 1, 4]}
      M: {type: int32, shape: [N, 1, 4]}
    breaks: window-given
