use:
  - quantized_axis:
      step: y_scale
      zero: y_zero_point
summary: Quantizes real values to integers of 4, 8 or 16 bits, at any opset.
description: |
  With the scale $s$ and the zero point $z$, an element becomes

  $$y = \operatorname{saturate}\left(\operatorname{round}\frac{x}{s} + z\right)$$

  Ties round to even, and the result is clamped to the range of its type. Quantizers write this in place of
  the standard operator when they need 4 or 16 bits before opset 21.

types:
  T1: [float, float16]
  T2: [int4, int8, int16, uint4, uint8, uint16]

inputs:
  - name: x
    type: T1
    description: The real values.
  - name: y_scale
    type: T1
    description: >-
      The scale $s$: one number, or a vector along `axis`.
  - name: y_zero_point
    type: T2
    optional: true
    description: >-
      The zero point $z$, in the shape of the scale. It sets the type of the result. Without it, a uint8 0.

outputs:
  - name: y
    type: T2
    dtype: UINT8 if zero is None else zero.dtype
    shape: x.shape
    description: The quantized values, in the shape of `x`.

function:
  imports:
    ai.onnx: 21
  body: |
    y = QuantizeLinear(Cast(x, to=FLOAT), Cast(y_scale, to=FLOAT), y_zero_point, axis=axis)

casting: {role: none}

draw:
  y_scale:
    shapes: ((), x.shape[axis:][:1])
    among: (0.001953125, 0.125, 0.25, 0.5, 1, 2, 3)
  y_zero_point:
    shapes: (y_scale.shape,)

examples:
  - title: To 16 bits
    inputs:
      x: {type: float, data: [-1, 0.25, 500, 20000]}
      y_scale: {type: float, data: 0.5}
      y_zero_point: {type: int16, data: 1}
    outputs:
      y: {type: int16, data: [-1, 1, 1001, 32767]}
  - title: One scale for each row
    attributes: {axis: 0}
    inputs:
      x: {type: float, data: [[1, 2], [10, 20]]}
      y_scale: {type: float, data: [0.5, 5]}
    outputs:
      y: {type: uint8, data: [[2, 4], [2, 4]]}
  - title: The scales do not follow the axis
    attributes: {axis: 0}
    inputs:
      x: {type: float, shape: [2, 3]}
      y_scale: {type: float, shape: [3]}
    breaks: scale-shape
  - title: Each scale has a zero point
    inputs:
      x: {type: float, shape: [2, 3]}
      y_scale: {type: float, shape: [3]}
      y_zero_point: {type: uint8, shape: []}
    breaks: zero-point-shape
