use: [convolution, auto_pad]
summary: Convolves with filters that are one tap longer than their weights.
description: The last tap is 0.
types:
  T: [floats]
inputs:
  - {name: X, type: T, shape: "(n, c, *size)", description: The images.}
  - {name: W, type: T, shape: "(m, c_per_group, *window)", description: The filters.}
outputs:
  - {name: Y, type: T, shape: "(n, m, *positions)", description: The responses.}
let:
  kernel: (taps + 1 for taps in window)
