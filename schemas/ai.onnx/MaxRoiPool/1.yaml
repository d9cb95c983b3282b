category: pooling
summary: Pools each region of interest into a fixed grid, by the maximum over whole pixels.
known_as: {pytorch: [roi_pool]}
description: |
  A region's corners are multiplied by `spatial_scale` and rounded to the nearest pixels, with halves away
  from zero. Both belong to it, so a side from $a$ to $b$ has $l = \max(b - a + 1, 1)$ pixels. Of $p$ bins,
  bin $i$ runs from $a + \lfloor i l / p \rfloor$ up to, but not including,
  $a + \lceil (i + 1) \, l / p \rceil$, and is cut off at the border. A bin gives its largest element, or 0
  if it lies outside the map. RoiAlign avoids the rounding.

types:
  T: [floats]

inputs:
  - name: X
    type: T
    shape: (_, c, _, _)
    differentiable: true
    description: A batch of feature maps, with the channels on axis 1.
  - name: rois
    type: T
    shape: (regions, 5)
    differentiable: false
    description: >-
      For each region, its item in the batch, then its corners $x_1, y_1, x_2, y_2$ in pixels of the
      original image.

outputs:
  - name: Y
    type: T
    shape: (regions, c, *pooled_shape)
    differentiable: true
    description: The pooled grid of each region.

attributes:
  pooled_shape:
    type: ints
    required: true
    min: 1
    description: The number of bins from top to bottom, and from left to right.
  spatial_scale:
    type: float
    default: 1.0
    description: The size of the feature map relative to the original image.

require:
  two-dims:
    that: len(pooled_shape) == 2
    message: pooled_shape is a height and a width, not {pooled_shape}.

draw:
  pooled_shape: {length: 2, max: 3}
  X: {that: X.size > 0}
  rois:
    min: (X.shape[0] - 1, 0, 0, 2, 2)
    max: (X.shape[0] - 1, 1, 1, 4, 4)

examples:
  - title: The left and the right half
    attributes: {pooled_shape: [1, 2]}
    inputs:
      X: {type: float, data: [[[[1, 2, 3, 4], [5, 6, 7, 8]]]]}
      rois: {type: float, data: [[0, 0, 0, 3, 1]]}
    outputs:
      Y: {type: float, data: [[[[6, 8]]]]}
  - title: Corners at 0.5 and 2.5 round to 1 and 3
    attributes: {pooled_shape: [1, 2]}
    inputs:
      X: {type: float, data: [[[[9, 1, 2, 3]]]]}
      rois: {type: float, data: [[0, 0.5, 0, 2.5, 0]]}
    outputs:
      Y: {type: float, data: [[[[2, 3]]]]}
  - title: The grid has two dims
    attributes: {pooled_shape: [7]}
    inputs:
      X: {type: float, shape: [N, 3, 8, 8]}
      rois: {type: float, shape: [R, 5]}
    breaks: two-dims
