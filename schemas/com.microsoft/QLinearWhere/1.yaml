use:
  - quantized_per_tensor:
      parameters: (x_scale, x_zero_point, y_scale, y_zero_point, z_scale, z_zero_point)
category: logic
summary: Picks each element from one of two quantized tensors, and gives it a common scale.
description: |
  The three tensors stretch to one shape, as for Where. The real value $r$ is $s_x (x - z_x)$ where the
  condition holds, and $s_y (y - z_y)$ elsewhere. It is stored as

  $$\operatorname{saturate}\left(\operatorname{round}\frac{r}{s} + z\right)$$

  Ties round to even.

types:
  B: [bool]
  TF: [float]
  T: [int8, uint8]

inputs:
  - name: condition
    type: B
    description: True where `X` is taken, and false where `Y` is.
  - name: X
    type: T
    description: The quantized values $x$.
  - name: x_scale
    type: TF
    description: The scale $s_x$, as one number.
  - name: x_zero_point
    type: T
    description: The zero point $z_x$, as one number.
  - name: Y
    type: T
    description: The quantized values $y$.
  - name: y_scale
    type: TF
    description: The scale $s_y$, as one number.
  - name: y_zero_point
    type: T
    description: The zero point $z_y$, as one number.
  - name: z_scale
    type: TF
    description: The scale $s$ of the result, as one number.
  - name: z_zero_point
    type: T
    description: The zero point $z$ of the result, as one number.

outputs:
  - name: Z
    type: T
    shape: broadcast(condition.shape, X.shape, Y.shape)
    description: The chosen values.

function:
  imports:
    ai.onnx: 21
  body: |
    x = DequantizeLinear(X, x_scale, x_zero_point)
    y = DequantizeLinear(Y, y_scale, y_zero_point)
    Z = QuantizeLinear(Where(condition, x, y), z_scale, z_zero_point)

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
  z_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  z_zero_point:
    shapes: ((),)

examples:
  - title: One element from each side
    inputs:
      condition: {type: bool, data: [true, false]}
      X: {type: uint8, data: [1, 2]}
      x_scale: {type: float, data: 2}
      x_zero_point: {type: uint8, data: 0}
      Y: {type: uint8, data: [30, 40]}
      y_scale: {type: float, data: 1}
      y_zero_point: {type: uint8, data: 10}
      z_scale: {type: float, data: 1}
      z_zero_point: {type: uint8, data: 100}
    outputs:
      Z: {type: uint8, data: [102, 130]}
