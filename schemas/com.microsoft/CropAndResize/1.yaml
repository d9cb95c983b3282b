category: image
summary: Cuts boxes out of images, and resamples each to one size.
known_as: {tensorflow: [crop_and_resize]}
description: |
  A box runs from $y_1$ to $y_2$, where 0 is the first row of an image of $H$ rows and 1 is the last. The row
  $i$ of a crop of $h$ rows is read at

  $$\left(y_1 + \frac{i}{h - 1} (y_2 - y_1)\right) (H - 1)$$

  A crop of one row is read at the middle of the box. Columns work alike.

types:
  T1: [floats]
  T2: [int32]

inputs:
  - name: X
    type: T1
    shape: (_, c, _, _)
    description: A batch of images, with the channels on axis 1.
  - name: rois
    type: T1
    shape: (boxes, 4)
    description: For each box, $y_1$, $x_1$, $y_2$ and $x_2$.
  - name: batch_indices
    type: T2
    shape: (boxes,)
    description: For each box, the image that it lies in.
  - name: crop_size
    type: T2
    shape: (2,)
    description: The height and the width of a crop.

outputs:
  - name: Y
    type: T1
    shape: (boxes, c, crop_size.value[0], crop_size.value[1])
    description: The crops.

attributes:
  extrapolation_value:
    type: float
    default: 0.0
    description: What a place outside the image gives.
  mode:
    type: string
    default: bilinear
    description: >-
      How a place between pixels is read: `bilinear` or `nearest`, in either case of letters.

require:
  known-mode:
    that: lower(mode) in ("bilinear", "nearest")
    message: The mode {mode} is neither bilinear nor nearest.
  positive-size:
    that: all(dim > 0 for dim in crop_size.value)
    message: A crop of the size {crop_size.value} has no pixels.

draw:
  X: {that: X.size > 0}
  mode:
    among: ("bilinear", "nearest")
  rois:
    min: (-0.25, -0.25, 0.5, 0.5)
    max: (0.5, 0.5, 1.25, 1.25)
  batch_indices:
    min: 0
    max: X.shape[0] - 1
  crop_size: {min: 1, max: 4}

examples:
  - title: Stretching the top row
    inputs:
      X: {type: float, data: [[[[1, 3], [5, 7]]]]}
      rois: {type: float, data: [[0, 0, 0, 1]]}
      batch_indices: {type: int32, data: [0]}
      crop_size: {type: int32, data: [1, 3]}
    outputs:
      Y: {type: float, data: [[[[1, 2, 3]]]]}
  - title: There is no cubic mode
    attributes: {mode: bicubic}
    inputs:
      X: {type: float, shape: [N, 3, H, W]}
      rois: {type: float, shape: [R, 4]}
      batch_indices: {type: int32, shape: [R]}
      crop_size: {type: int32, data: [7, 7]}
    breaks: known-mode
  - title: An empty crop
    inputs:
      X: {type: float, shape: [N, 3, H, W]}
      rois: {type: float, shape: [R, 4]}
      batch_indices: {type: int32, shape: [R]}
      crop_size: {type: int32, data: [7, 0]}
    breaks: positive-size
