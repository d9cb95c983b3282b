use:
  - convolution: {c: c, size: size, m: m, c_per_group: c_per_group, window: window}
  - auto_pad
  - same_padding
summary: Convolves quantized tensors, and quantizes the result.
description: |
  Each tensor $q$ stands for the real values $s \, (q - z)$, with its scale $s$ and zero point $z$. With
  $*$ as the convolution of Conv:

  $$
  y = \operatorname{saturate}\left(\operatorname{round}\left(\frac{s_x s_w}{s_y} \left((x - z_x) * (w -
  z_w) + B\right)\right) + z_y\right)
  $$

  Ties round to even, and the result is clamped to the range of its type. The padding is a real zero.

types:
  T1: [int8, uint8]
  T2: [int8, uint8]
  T3: [int8, uint8]
  T4: [int32]

inputs:
  - name: x
    type: T1
    shape: (n, c, *size)
    description: A batch, with the channels on axis 1 and the spatial axes after them.
  - name: x_scale
    type: float
    description: The scale $s_x$, as one number.
  - name: x_zero_point
    type: T1
    description: The zero point $z_x$, as one number.
  - name: w
    type: T2
    shape: (m, c_per_group, *window)
    description: >-
      The filters: one for each output channel, over the input channels of one group.
  - name: w_scale
    type: float
    description: >-
      The scale $s_w$: one number, or one for each filter.
  - name: w_zero_point
    type: T2
    description: >-
      The zero point $z_w$: one number, or one for each filter.
  - name: y_scale
    type: float
    description: The scale $s_y$ of the result, as one number.
  - name: y_zero_point
    type: T3
    description: The zero point $z_y$, which also sets the type of the result.
  - name: B
    type: T4
    optional: true
    shape: (m,)
    description: One bias for each filter, in units of $s_x s_w$. Without it, 0.

outputs:
  - name: y
    type: T3
    shape: (n, m, *positions)
    description: The quantized response of each filter at each position.

require:
  per-tensor:
    that: all(p.size == 1 for p in (x_scale, x_zero_point, y_scale, y_zero_point))
    message: The scales and zero points of x and y must each be one number.
  per-filter:
    that: all(broadcasts_to(p.shape, (m,)) for p in (w_scale, w_zero_point))
    message: >-
      w_scale {w_scale.shape} and w_zero_point {w_zero_point.shape} must be one number or one for each of
      {m} filters.

instead:
  - when: has_same_pads
    set: {auto_pad: null, pads: same_pads}

draw:
  x_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5)
  x_zero_point:
    shapes: ((),)
  w_scale:
    shapes: ((), (m,))
    among: (0.125, 0.25, 0.5)
  w_zero_point:
    shapes: (w_scale.shape,)
  y_scale:
    shapes: ((),)
    among: (0.25, 0.5, 1, 2)
  y_zero_point:
    shapes: ((),)
  B: {min: -64, max: 64}

rulings:
  reference-ties:
    wrong: [reference]
    when: y_zero_point.item % 2 == 1
    reason: It adds the zero point before it rounds, so an odd one turns ties the other way.

examples:
  - title: Sums of neighbours, at half the step
    inputs:
      x: {type: uint8, data: [[[[11, 12, 14]]]]}
      x_scale: {type: float, data: 1}
      x_zero_point: {type: uint8, data: 10}
      w: {type: uint8, data: [[[[1, 1]]]]}
      w_scale: {type: float, data: 1}
      w_zero_point: {type: uint8, data: 0}
      y_scale: {type: float, data: 0.5}
      y_zero_point: {type: uint8, data: 100}
    outputs:
      y: {type: uint8, data: [[[[106, 112]]]]}
  - title: The input has one scale
    inputs:
      x: {type: uint8, shape: [N, 3, 8]}
      x_scale: {type: float, shape: [3]}
      x_zero_point: {type: uint8, shape: []}
      w: {type: uint8, shape: [4, 3, 3]}
      w_scale: {type: float, shape: []}
      w_zero_point: {type: uint8, shape: []}
      y_scale: {type: float, shape: []}
      y_zero_point: {type: uint8, shape: []}
    breaks: per-tensor
  - title: Scales follow the filters
    inputs:
      x: {type: uint8, shape: [N, 3, 8]}
      x_scale: {type: float, shape: []}
      x_zero_point: {type: uint8, shape: []}
      w: {type: uint8, shape: [4, 3, 3]}
      w_scale: {type: float, shape: [3]}
      w_zero_point: {type: uint8, shape: [3]}
      y_scale: {type: float, shape: []}
      y_zero_point: {type: uint8, shape: []}
    breaks: per-filter
