use: pooling
summary: Takes the largest element under each position of a sliding window.
known_as:
  pytorch: [max_pool1d, max_pool2d, max_pool3d, MaxPool2d]
  tensorflow: [max_pool, max_pool1d, max_pool2d, max_pool3d, max_pool_with_argmax, MaxPooling2D]
description: |
  The window slides over the spatial axes of each channel. The padding only makes room for it, and never
  wins. A dim $d$, padded by $b$ and $e$, under a window that spans $w$ elements and moves by $s$, gives
  this many positions:

  $$\left\lfloor \frac{b + d + e - w}{s} \right\rfloor + 1$$

casting: {role: compares}

rulings:
  reference-unit-steps:
    wrong: [reference]
    when: >-
      all(s == 1 for s in stride) and all(g == 1 for g in default(gaps, ())) and (output_count > 1 or
      is_same or any((*before, *after)))
    reason: Without strides and dilations it counts the indices within each channel, and mixes up the pads.
  reference-same:
    wrong: [reference]
    when: auto_pad == "SAME_LOWER" or is_same and any(s > n for s, n in zip(stride, span))
    reason: >-
      With SAME_LOWER it rounds the size down, and with a stride above the window it pads by less than 0.

examples:
  add:
    - title: The largest of each 2 by 2 block
      attributes: {kernel_shape: [2, 2], strides: [2, 2]}
      inputs:
        X: {type: float, data: [[[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]]]]}
      outputs:
        Y: {type: float, data: [[[[6, 8], [14, 16]]]]}
