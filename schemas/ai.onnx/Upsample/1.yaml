use:
  - scaled_dims:
      size: X.shape
      factors: (1, 1, height_scale, width_scale)
summary: Enlarges an image by interpolation; Resize replaces it.
description: |
  A dim $d$ with the factor $f$ becomes $\lfloor d f \rfloor$. The output position $i$ reads the input at
  $i / f$. A neighbour beyond the border has the value at the border.
experimental: true

types:
  T: [floats, bool, int32, int64]

inputs:
  - name: X
    type: T
    shape: (_, _, _, _)
    description: A batch of images, with the channels on axis 1.

outputs:
  - name: Y
    type: T
    shape: scaled
    description: The enlarged tensor.

attributes:
  height_scale:
    type: float
    required: true
    min: 1
    description: The factor for axis 2.
  mode:
    type: string
    default: nearest
    description: How a place between pixels is read.
    values:
      nearest: As the pixel at or before it.
      bilinear: As the weighted mean of the four pixels around it.
  width_scale:
    type: float
    required: true
    min: 1
    description: The factor for axis 3.

draw:
  height_scale:
    among: (1, 1.5, 2, 3)
  width_scale:
    among: (1, 1.5, 2, 3)

examples:
  - title: Each pixel becomes a block
    attributes: {height_scale: 2.0, width_scale: 2.0}
    inputs:
      X: {type: float, data: [[[[1, 2]]]]}
    outputs:
      Y: {type: float, data: [[[[1, 1, 2, 2], [1, 1, 2, 2]]]]}
