category: pooling
summary: Pools each region of interest into a fixed grid, by interpolation and without rounding.
known_as: {pytorch: [roi_align]}
description: |
  A region's corners are multiplied by `spatial_scale`, and its sides are lengthened to at least 1. It is
  cut into `output_height` by `output_width` equal bins. Each bin is read at a regular grid of points, by
  bilinear interpolation, and those values are combined into one.

  A side of a bin that starts at $s$, has the length $l$ and takes $g$ points has them at
  $s + (k + 0.5) \, l / g$, for $k$ from 0 to $g - 1$. Pixel $i$ lies at $i$. On an axis of $d$ pixels, a
  point below -1 or above $d$ reads 0, and still counts. Any other is first clamped to $[0, d - 1]$.

types:
  T1: [floats]
  T2: [int64]

inputs:
  - name: X
    type: T1
    shape: (n, c, _, _)
    description: A batch of feature maps, with the channels on axis 1.
  - name: rois
    type: T1
    shape: (regions, 4)
    description: The corners $x_1, y_1, x_2, y_2$ of each region, in pixels of the original image.
  - name: batch_indices
    type: T2
    shape: (regions,)
    description: The item of the batch that each region lies in.

outputs:
  - name: Y
    type: T1
    shape: (regions, c, output_height, output_width)
    description: The pooled grid of each region.

attributes:
  mode:
    type: string
    default: avg
    description: How the points of a bin are combined.
    values:
      avg: Into their mean.
      max: >-
        Into the largest. Runtimes take it over the four terms of each interpolation, a pixel times its
        weight, and not over their sum.
  output_height:
    type: int
    default: 1
    min: 1
    description: The number of bins from top to bottom.
  output_width:
    type: int
    default: 1
    min: 1
    description: The number of bins from left to right.
  sampling_ratio:
    type: int
    default: 0
    min: 0
    description: >-
      The number $g$ of points along each side of a bin. At 0, it is that side's length, rounded up.
  spatial_scale:
    type: float
    default: 1.0
    description: The size of the feature map relative to the original image.

require:
  item-range:
    that: all(0 <= i < n for i in batch_indices.value)
    message: The batch indices {batch_indices.value} must lie from 0 to {n - 1}.

draw:
  X: {that: X.size > 0}
  regions: {max: 4}
  rois:
    min: (0, 0, 2, 2)
    max: (1.5, 1.5, 4, 4)
  batch_indices: {min: 0, max: n - 1}
  output_height: {max: 3}
  output_width: {max: 3}
  sampling_ratio: {max: 3}
  spatial_scale:
    among: (0.5, 1, 2)

rulings:
  reference-half-pixel:
    wrong: [reference]
    reason: It shifts the regions by half a pixel, as from version 16 on.

examples:
  - title: The middle of four pixels
    attributes: {sampling_ratio: 1}
    inputs:
      X: {type: float, data: [[[[1, 2], [3, 4]]]]}
      rois: {type: float, data: [[0, 0, 1, 1]]}
      batch_indices: {type: int64, data: [0]}
    outputs:
      Y: {type: float, data: [[[[2.5]]]]}
  - title: A region lies in no item
    inputs:
      X: {type: float, shape: [1, 3, 8, 8]}
      rois: {type: float, shape: [1, 4]}
      batch_indices: {type: int64, data: [1]}
    breaks: item-range
