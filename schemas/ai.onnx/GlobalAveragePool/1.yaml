use: global_pooling
summary: Averages each channel over all of its positions.
known_as:
  pytorch: [adaptive_avg_pool1d, adaptive_avg_pool2d, adaptive_avg_pool3d]
  tensorflow: [GlobalAveragePooling1D, GlobalAveragePooling2D, GlobalAveragePooling3D]
description: |
  The $m$ elements $x_i$ of one channel of one item give

  $$y = \frac{1}{m} \sum_i x_i$$

instead:
  - when: X.rank > 2
    opset: 13
    body: Y = ReduceMean(X, axes=range(2, X.rank))

examples:
  - title: Two channels of a small image
    inputs:
      X: {type: float, data: [[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]]}
    outputs:
      Y: {type: float, data: [[[[2.5]], [[6.5]]]]}
