category: image
summary: Reads an image at the places that a grid lists.
known_as: {pytorch: [grid_sample]}
description: |
  Each entry of `grid` is one place, and gives one pixel of the result in every channel. Its coordinates
  run from the last axis to the first, so $x$ comes before $y$. They are scaled such that the image
  reaches from -1 to 1. On an axis of $d$ pixels, the coordinate $u$ is the position

  $$\frac{(u + 1) \, d - 1}{2} \quad \text{or, with align\_corners,} \quad \frac{(u + 1) (d - 1)}{2}$$

  Integer images are interpolated in floating point, and then cast back.

types:
  T1: [all_ir3]
  T2: [floats]

inputs:
  - name: X
    type: T1
    shape: (n, c, _, _)
    differentiable: true
    description: A batch of images, with the channels on axis 1.
  - name: grid
    type: T2
    shape: (n, height, width, 2)
    differentiable: false
    description: For each item and each output pixel, the place to read.

outputs:
  - name: Y
    type: T1
    shape: (n, c, height, width)
    differentiable: true
    description: The values at those places.

attributes:
  align_corners:
    type: int
    default: 0
    flag: true
    description: >-
      If 1, -1 and 1 are the centers of the outermost pixels. If 0, they are the outer edges of those
      pixels.
  mode:
    type: string
    default: bilinear
    description: How a place between pixels is read.
    values:
      bilinear: From its two neighbours on each axis.
      nearest: As the closest pixel. At a tie, the even position wins.
      bicubic: From its four neighbours on each axis, by the cubic kernel of Resize with $a = -0.75$.
  padding_mode:
    type: string
    default: zeros
    description: >-
      What lies outside the image. It applies to each neighbour by itself, so a place near the edge blends
      pixels with padding. Runtimes differ on cubic sampling just outside a `border`.
    values:
      zeros: Zeros.
      border: The closest pixel of the border.
      reflection: The image, mirrored at -1 and 1 as often as it takes.

draw:
  grid: {min: -1.5, max: 1.5}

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
      grid: {type: float, data: [[[[0, 0], [1, -1]]]]}
    outputs:
      Y: {type: float, data: [[[[2.5, 2]]]]}
