use:
  - convolution: {c: c, size: size, m: m, c_per_group: c_per_group, window: window}
  - auto_pad
  - same_padding
summary: Convolves 8-bit integers, less their zero points, into 32 bits.
description: |
  The result is what Conv gives for $x - z_x$ and $w - z_w$, without a bias. The padding counts as zero
  after the zero point is taken off. Differences and single products are exact, and only the sums can
  overflow, at 32 bits.

types:
  T1: [int8, uint8]
  T2: [int8, uint8]
  T3: [int32]

inputs:
  - name: x
    type: T1
    shape: (n, c, *size)
    description: A batch, with the channels on axis 1 and the spatial axes after them.
  - name: w
    type: T2
    shape: (m, c_per_group, *window)
    description: >-
      The filters: one for each output channel, over the input channels of one group.
  - name: x_zero_point
    type: T1
    optional: true
    description: The zero point $z_x$, as one number. Without it, 0.
  - name: w_zero_point
    type: T2
    optional: true
    description: >-
      The zero point $z_w$: one number, or one for each filter. Without it, 0.

outputs:
  - name: y
    type: T3
    shape: (n, m, *positions)
    description: The response of each filter at each position.

require:
  per-tensor:
    that: x_zero_point is None or x_zero_point.size == 1
    message: x_zero_point must be one number, but has the shape {x_zero_point.shape}.
  per-filter:
    that: w_zero_point is None or broadcasts_to(w_zero_point.shape, (m,))
    message: >-
      w_zero_point has shape {w_zero_point.shape}, but must be one number or one for each of {m} filters.

instead:
  - when: has_same_pads
    set: {auto_pad: null, pads: same_pads}

draw:
  x_zero_point:
    shapes: ((),)
  w_zero_point:
    shapes: ((), (m,))

examples:
  - title: Sums of neighbours above a zero point
    inputs:
      x: {type: uint8, data: [[[[11, 12, 14]]]]}
      w: {type: uint8, data: [[[[1, 1]]]]}
      x_zero_point: {type: uint8, data: 10}
    outputs:
      y: {type: int32, data: [[[[3, 6]]]]}
  - title: The input has one zero point
    inputs:
      x: {type: uint8, shape: [N, 3, 8]}
      w: {type: uint8, shape: [4, 3, 3]}
      x_zero_point: {type: uint8, shape: [3]}
    breaks: per-tensor
  - title: Zero points follow the filters
    inputs:
      x: {type: uint8, shape: [N, 3, 8]}
      w: {type: uint8, shape: [4, 3, 3]}
      w_zero_point: {type: uint8, shape: [3]}
    breaks: per-filter
  - title: The channels do not match
    inputs:
      x: {type: uint8, shape: [N, 3, 8, 8]}
      w: {type: uint8, shape: [16, 4, 3, 3]}
    breaks: channels
  - title: The filters do not form equal groups
    attributes: {group: 2}
    inputs:
      x: {type: uint8, shape: [N, 4, 8, 8]}
      w: {type: uint8, shape: [5, 2, 3, 3]}
    breaks: whole-groups
  - title: The filter is larger than the image
    inputs:
      x: {type: uint8, shape: [N, 1, 2, 2]}
      w: {type: uint8, shape: [1, 1, 3, 3]}
    breaks: window-fits
  - title: The weights have other dims
    attributes: {kernel_shape: [5, 5]}
    inputs:
      x: {type: uint8, shape: [N, 1, 8, 8]}
      w: {type: uint8, shape: [1, 1, 3, 3]}
    breaks: kernel-of-weights
  - title: A stride is missing
    attributes: {strides: [2]}
    inputs:
      x: {type: uint8, shape: [N, 1, 8, 8]}
      w: {type: uint8, shape: [1, 1, 3, 3]}
    breaks: spatial-axes
  - title: Each axis has two pads
    attributes: {pads: [1, 1]}
    inputs:
      x: {type: uint8, shape: [N, 1, 8, 8]}
      w: {type: uint8, shape: [1, 1, 3, 3]}
    breaks: pad-count
  - title: Two ways of padding at once
    attributes: {auto_pad: SAME_UPPER, pads: [1, 1]}
    inputs:
      x: {type: uint8, shape: [N, 1, 8]}
      w: {type: uint8, shape: [1, 1, 3]}
    breaks: pads-or-auto-pad
