use: pooling
summary: Averages the elements under each position of a sliding window.
known_as:
  pytorch: [avg_pool1d, avg_pool2d, avg_pool3d, AvgPool2d]
  tensorflow: [avg_pool, avg_pool1d, avg_pool2d, avg_pool3d, AveragePooling2D]
description: |
  The window slides over the spatial axes of each channel. Its sum is divided by the number of elements of
  `X` under it, so the padding does not pull the mean toward zero. A dim $d$, padded by $b$ and $e$, under
  a window that spans $w$ elements and moves by $s$, gives this many positions:

  $$\left\lfloor \frac{b + d + e - w}{s} \right\rfloor + 1$$

examples:
  add:
    - title: The mean of each 2 by 2 block
      attributes: {kernel_shape: [2, 2], strides: [2, 2]}
      inputs:
        X: {type: float, data: [[[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]]]]}
      outputs:
        Y: {type: float, data: [[[[3.5, 5.5], [11.5, 13.5]]]]}
