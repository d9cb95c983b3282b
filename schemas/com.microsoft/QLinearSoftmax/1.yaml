use:
  - quantized_per_tensor:
      parameters: (X_scale, x_zero_point, y_scale, y_zero_point)
category: activation
summary: Applies Softmax to a quantized tensor, and quantizes the probabilities.
description: |
  With the sum taken over the elements that `axis` and `opset` put together:

  $$
  p_i = \frac{e^{s_x x_i}}{\sum_j e^{s_x x_j}} \qquad y_i = \operatorname{saturate}\left(
  \operatorname{round}\left(p_i \left\lfloor \frac{1}{s_y} \right\rfloor\right) + z_y\right)
  $$

  The reciprocal of the scale is rounded down to a whole number, which changes nothing for the usual
  $s_y = 1 / 256$.

types:
  T: [int8, uint8]

inputs:
  - name: X
    type: T
    description: The quantized scores $x$.
  - name: X_scale
    type: float
    description: The scale $s_x$, as one number.
  - name: x_zero_point
    type: T
    optional: true
    description: The zero point of the scores. It cancels out.
  - name: y_scale
    type: float
    description: The scale $s_y$ of the result, as one number.
  - name: y_zero_point
    type: T
    description: The zero point $z_y$ of the result, as one number.

outputs:
  - name: Y
    type: T
    shape: having_axes(X.shape, (axis,))
    description: The quantized probabilities $y$, in the shape of `X`.

attributes:
  axis:
    type: int
    default: -1
    description: The axis of the sum. A negative one counts from the last.
  opset:
    type: int
    required: true
    description: >-
      The opset whose Softmax is meant. Below 13, the sum runs over `axis` and all later axes together.

let:
  joins_later_axes: opset < 13 and axis != -1

function:
  imports:
    ai.onnx: 21
  body: |
    scores = DequantizeLinear(X, X_scale)
    if joins_later_axes:
        shares = Reshape(Softmax(Flatten(scores, axis=axis), axis=-1), Shape(X), allowzero=1)
    else:
        shares = Softmax(scores, axis=axis)
    Y = QuantizeLinear(Mul(shares, Floor(Reciprocal(y_scale))), const(1.0), y_zero_point)

draw:
  X_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  x_zero_point:
    shapes: ((),)
  y_scale:
    shapes: ((),)
    among: (0.00390625,)
  y_zero_point:
    shapes: ((),)
  opset:
    among: (11, 13)

examples:
  - title: Probabilities in 256ths
    attributes: {opset: 13}
    inputs:
      X: {type: uint8, data: [[7, 7], [0, 11]]}
      X_scale: {type: float, data: 0.1}
      x_zero_point: {type: uint8, data: 0}
      y_scale: {type: float, data: 0.00390625}
      y_zero_point: {type: uint8, data: 0}
    outputs:
      Y: {type: uint8, data: [[128, 128], [64, 192]]}
  - title: A matrix has no third axis
    attributes: {opset: 13, axis: 2}
    inputs:
      X: {type: uint8, shape: [N, 10]}
      X_scale: {type: float, shape: []}
      y_scale: {type: float, shape: []}
      y_zero_point: {type: uint8, shape: []}
    breaks: axis-out-of-range
