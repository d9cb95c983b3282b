use: global_pooling
summary: Takes the largest element of each channel.
known_as:
  pytorch: [adaptive_max_pool1d, adaptive_max_pool2d, adaptive_max_pool3d]
  tensorflow: [GlobalMaxPooling1D, GlobalMaxPooling2D, GlobalMaxPooling3D]
description: |
  The elements $x_i$ of one channel of one item give

  $$y = \max_i x_i$$

instead:
  - when: X.rank > 2
    opset: 13
    body: Y = ReduceMax(X, axes=range(2, X.rank))

examples:
  - title: Two channels of a small image
    inputs:
      X: {type: float, data: [[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]]}
    outputs:
      Y: {type: float, data: [[[[4]], [[8]]]]}
