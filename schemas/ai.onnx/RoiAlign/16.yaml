extends: 10
changes:
  - note: Adds `coordinate_transformation_mode`, whose default moves every region by half a pixel.
    alters_result_when: not given(coordinate_transformation_mode)
description: |
  A region's corners are multiplied by `spatial_scale`, and then placed as
  `coordinate_transformation_mode` says. It is cut into `output_height` by `output_width` equal bins. Each
  bin is read at a regular grid of points, by bilinear interpolation, and those values are combined into
  one.

  A side of a bin that starts at $s$, has the length $l$ and takes $g$ points has them at
  $s + (k + 0.5) \, l / g$, for $k$ from 0 to $g - 1$. Pixel $i$ lies at $i$. On an axis of $d$ pixels, a
  point below -1 or above $d$ reads 0, and still counts. Any other is first clamped to $[0, d - 1]$. A bin
  without points gives 0.

attributes:
  coordinate_transformation_mode:
    type: string
    default: half_pixel
    description: Where the pixels lie in the regions' coordinates.
    values:
      half_pixel: Their centers are at the halves, so 0.5 is taken off each scaled corner.
      output_half_pixel: >-
        Their centers are at whole numbers, and a region's sides are lengthened to at least 1.

migrate:
  up_in_words: Set `coordinate_transformation_mode` to `output_half_pixel`.
  up:
    - set:
        coordinate_transformation_mode: '"output_half_pixel"'
  down_in_words: Drop `coordinate_transformation_mode`, which must be `output_half_pixel`.
  down:
    - when: coordinate_transformation_mode == "half_pixel"
      impossible: Before opset 16 RoiAlign lengthens each side of a region to at least 1, and half_pixel does not.
    - set: {coordinate_transformation_mode: null}

rulings:
  reference-half-pixel: null

examples:
  add:
    - title: The middle of four pixels
      attributes: {sampling_ratio: 1}
      inputs:
        X: {type: float, data: [[[[1, 2], [3, 4]]]]}
        rois: {type: float, data: [[0, 0, 2, 2]]}
        batch_indices: {type: int64, data: [0]}
      outputs:
        Y: {type: float, data: [[[[2.5]]]]}
    - title: Points at 1, 2 and 3 on an axis of two pixels
      attributes: {output_width: 3}
      inputs:
        X: {type: float, data: [[[[4, 8]]]]}
        rois: {type: float, data: [[1, 0, 4, 1]]}
        batch_indices: {type: int64, data: [0]}
      outputs:
        Y: {type: float, data: [[[[8, 8, 0]]]]}
