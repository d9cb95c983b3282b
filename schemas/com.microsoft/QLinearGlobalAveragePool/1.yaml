use:
  - quantized_layout: {size: size}
  - quantized_per_tensor:
      parameters: (x_scale, x_zero_point, y_scale, y_zero_point)
category: pooling
summary: Averages each channel of a quantized tensor, and quantizes the means.
description: |
  The $n$ elements $x_i$ of one channel of one item give

  $$
  y = \operatorname{saturate}\left(\operatorname{round}\left(\frac{s_x}{n \, s_y} \sum_i (x_i -
  z_x)\right) + z_y\right)
  $$

  The sum is exact, and ties round to even.

types:
  T: [int8, uint8]

inputs:
  - name: X
    type: T
    shape: (n, *size, c) if channels_last else (n, c, *size)
    description: A batch of quantized values $x$, with at least one spatial axis.
  - name: x_scale
    type: float
    description: The scale $s_x$, as one number.
  - name: x_zero_point
    type: T
    description: The zero point $z_x$, as one number.
  - name: y_scale
    type: float
    description: The scale $s_y$ of the result, as one number.
  - name: y_zero_point
    type: T
    description: The zero point $z_y$ of the result, as one number.

outputs:
  - name: Y
    type: T
    shape: (n, *ones, c) if channels_last else (n, c, *ones)
    description: One value $y$ for each item and channel. Every spatial axis stays, with a dim of 1.

let:
  ones: repeat(1, len(size))

require:
  spatial-axes:
    that: len(size) >= 1
    message: X has shape {X.shape}, which leaves no spatial axis beside the batch and the channels.

function:
  imports:
    ai.onnx: 21
  body: |
    spatial = const(range(1, X.rank - 1) if channels_last else range(2, X.rank))
    total = ReduceSum(Sub(Cast(X, to=INT32), Cast(x_zero_point, to=INT32)), spatial)
    area = Cast(ReduceProd(Gather(Shape(X), spatial)), to=FLOAT)
    steps = Mul(Cast(total, to=FLOAT), Div(x_scale, Mul(y_scale, area)))
    Y = QuantizeLinear(steps, const(1.0), y_zero_point)

draw:
  x_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  x_zero_point:
    shapes: ((),)
  y_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  y_zero_point:
    shapes: ((),)

examples:
  - title: Two channels, which come last
    attributes: {channels_last: 1}
    inputs:
      X: {type: uint8, data: [[[11, 20], [12, 30]]]}
      x_scale: {type: float, data: 1}
      x_zero_point: {type: uint8, data: 10}
      y_scale: {type: float, data: 0.5}
      y_zero_point: {type: uint8, data: 0}
    outputs:
      Y: {type: uint8, data: [[[3, 30]]]}
  - title: A matrix has no spatial axis
    inputs:
      X: {type: uint8, shape: [N, 8]}
      x_scale: {type: float, shape: []}
      x_zero_point: {type: uint8, shape: []}
      y_scale: {type: float, shape: []}
      y_zero_point: {type: uint8, shape: []}
    breaks: spatial-axes
