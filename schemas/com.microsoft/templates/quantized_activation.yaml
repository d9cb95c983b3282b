# A function of each element of a quantized tensor.
use:
  - quantized_per_tensor:
      parameters: (X_scale, X_zero_point, Y_scale, Y_zero_point)
category: activation

types:
  T: [int8, uint8]

inputs:
  - name: X
    type: T
    description: The quantized values $x$.
  - name: X_scale
    type: float
    description: The scale $s_x$, as one number.
  - name: X_zero_point
    type: T
    optional: true
    description: The zero point $z_x$, as one number. Without it, 0.
  - name: Y_scale
    type: float
    description: The scale $s_y$ of the result, as one number.
  - name: Y_zero_point
    type: T
    optional: true
    description: The zero point $z_y$ of the result, as one number. Without it, 0.

outputs:
  - name: Y
    type: T
    shape: X.shape
    description: The quantized values $y$, in the shape of `X`.

draw:
  X_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  X_zero_point:
    shapes: ((),)
  Y_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  Y_zero_point:
    shapes: ((),)

examples:
  - title: A scale cannot vary
    inputs:
      X: {type: uint8, shape: [N, 3]}
      X_scale: {type: float, shape: [3]}
      Y_scale: {type: float, shape: []}
    breaks: per-tensor
