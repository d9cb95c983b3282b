use: pooling
summary: Takes the p-norm of the elements under each position of a sliding window.
known_as: {pytorch: [lp_pool1d, lp_pool2d]}
description: |
  The window slides over the spatial axes of each channel, as in MaxPool, and the padding is zero. The
  elements $x_i$ under it give

  $$y = \left(\sum_i |x_i|^p\right)^{1/p}$$

attributes:
  kernel_shape:
    required: null
  p:
    type: float
    default: 2.0
    description: The exponent $p$.

let:
  kernel: default(kernel_shape, repeat(unknown, len(size)))

draw:
  p:
    among: (1, 2, 3)

examples:
  add:
    - title: The Euclidean length of each pair
      attributes: {kernel_shape: [2], strides: [2]}
      inputs:
        X: {type: float, data: [[[3, 4, 5, 12]]]}
      outputs:
        Y: {type: float, data: [[[5, 13]]]}
