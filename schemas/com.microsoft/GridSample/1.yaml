category: image
summary: Reads an image at the places that a grid lists.
known_as: {pytorch: [grid_sample]}
description: |
  Each entry of `Grid` is one place, with $x$ before $y$, and gives one pixel of the result in every channel.
  The image reaches from -1 to 1. On an axis of $d$ pixels, the coordinate $u$ is the position

  $$\frac{(u + 1) \, d - 1}{2} \quad \text{or, with align\_corners,} \quad \frac{(u + 1) (d - 1)}{2}$$

  The standard has had the same function since opset 16.

types:
  T1: [all_ir3]
  T2: [floats]

inputs:
  - name: X
    type: T1
    shape: (n, c, *size)
    description: A batch of images or volumes, with the channels on axis 1.
  - name: Grid
    type: T1
    shape: (n, *positions, k)
    description: For each item and each output pixel, the place to read.

outputs:
  - name: Y
    type: T2
    dtype: X.dtype
    shape: (n, c, *positions)
    description: The values at those places.

attributes:
  align_corners:
    type: int
    default: 0
    flag: true
    description: >-
      If 0, -1 and 1 are the outer edges of the outermost pixels. Otherwise they are their centers.
  mode:
    type: string
    default: bilinear
    description: How a place between pixels is read.
    values:
      bilinear: From its two neighbours on each axis.
      nearest: As the closest pixel.
      bicubic: From its four neighbours on each axis.
  padding_mode:
    type: string
    default: zeros
    description: What lies outside the image.
    values:
      zeros: Zeros.
      border: The closest pixel of the border.
      reflection: The image, mirrored at -1 and 1 as often as it takes.

require:
  spatial-axes:
    that: k in (2, 3) and len(size) == k and len(positions) == k
    message: >-
      X and Grid have the shapes {X.shape} and {Grid.shape}, but need 2 or 3 spatial axes, and a coordinate
      for each.

function:
  imports: {ai.onnx: 21}
  body: |
    interpolation = "linear" if mode == "bilinear" else "cubic" if mode == "bicubic" else mode
    Y = GridSample(
        X, Grid, align_corners=1 if align_corners else 0, mode=interpolation, padding_mode=padding_mode
    )

draw:
  k: {is: len(size)}
  positions: {length: len(size)}
  size: {min: 1}
  Grid: {min: -1.5, max: 1.5}

open:
  cubic-outside:
    when: mode in ("cubic", "bicubic") and padding_mode == "border"
    reason: >-
      Whether a place outside the image moves to the border before its neighbours are found, or each of them
      does.

examples:
  - title: The center and a corner
    attributes: {align_corners: 1}
    inputs:
      X: {type: float, data: [[[[1, 2], [3, 4]]]]}
      Grid: {type: float, data: [[[[0, 0], [1, -1]]]]}
    outputs:
      Y: {type: float, data: [[[[2.5, 2]]]]}
  - title: A place in an image has two coordinates
    inputs:
      X: {type: float, shape: [N, 3, 8, 8]}
      Grid: {type: float, shape: [N, 4, 4, 3]}
    breaks: spatial-axes
