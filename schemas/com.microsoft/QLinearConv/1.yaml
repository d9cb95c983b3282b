use:
  - convolution: {c: c, size: size, m: m, c_per_group: c_per_group, window: window}
  - auto_pad
  - quantized_layout
  - quantized_per_tensor:
      parameters: (x_scale, x_zero_point, y_scale, y_zero_point)
summary: Convolves quantized tensors whose channels may come last, and quantizes the result.
description: |
  This is the standard's QLinearConv with a choice of layout. With $*$ as the convolution of Conv:

  $$
  y = \operatorname{saturate}\left(\operatorname{round}\left(\frac{s_x s_w}{s_y} \left((x - z_x) * (w -
  z_w) + B\right)\right) + z_y\right)
  $$

  Ties round to even, and the padding is a real zero. The filters have one layout, whatever that of `x`.

types:
  T1: [int8, uint8]
  T2: [int8, uint8]
  T3: [int8, uint8]
  T4: [int32]

inputs:
  - name: x
    type: T1
    shape: (n, *size, c) if channels_last else (n, c, *size)
    description: A batch of quantized values.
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
    shape: (n, *positions, m) if channels_last else (n, m, *positions)
    description: The quantized response of each filter at each position.

let:
  spatial_rank: k

require:
  per-filter:
    that: all(broadcasts_to(p.shape, (m,)) for p in (w_scale, w_zero_point))
    message: >-
      w_scale {w_scale.shape} and w_zero_point {w_zero_point.shape} must be one number or one for each of
      {m} filters.

function:
  imports:
    ai.onnx: 21
  body: |
    planes = Transpose(x, perm=to_channels_first) if channels_last else x
    result = QLinearConv(
        planes, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point, B,
        auto_pad=auto_pad, dilations=dilations, group=group, pads=pads, strides=strides,
    )
    y = Transpose(result, perm=to_channels_last) if channels_last else result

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

examples:
  - title: Sums of neighbours, with the channel last
    attributes: {channels_last: 1}
    inputs:
      x: {type: uint8, data: [[[11], [12], [14]]]}
      x_scale: {type: float, data: 1}
      x_zero_point: {type: uint8, data: 10}
      w: {type: uint8, data: [[[1, 1]]]}
      w_scale: {type: float, data: 1}
      w_zero_point: {type: uint8, data: 0}
      y_scale: {type: float, data: 0.5}
      y_zero_point: {type: uint8, data: 100}
    outputs:
      y: {type: uint8, data: [[[106], [112]]]}
  - title: The channels are not last
    attributes: {channels_last: 1}
    inputs:
      x: {type: uint8, shape: [N, 3, 8]}
      x_scale: {type: float, shape: []}
      x_zero_point: {type: uint8, shape: []}
      w: {type: uint8, shape: [4, 3, 3]}
      w_scale: {type: float, shape: []}
      w_zero_point: {type: uint8, shape: []}
      y_scale: {type: float, shape: []}
      y_zero_point: {type: uint8, shape: []}
    breaks: channels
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
