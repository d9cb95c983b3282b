use:
  - quantized_axis:
      step: x_scale
      zero: x_zero_point
summary: Turns integers of 4 to 32 bits into the real values that they stand for, at any opset.
description: |
  With the scale $s$ and the zero point $z$, an element becomes

  $$y = s \, (x - z)$$

  Quantizers write this in place of the standard operator when they need 4 or 16 bits before opset 21.

types:
  T1: [int4, int8, int16, int32, uint4, uint8, uint16]
  T2: [float, float16]

inputs:
  - name: x
    type: T1
    description: The quantized values.
  - name: x_scale
    type: T2
    description: >-
      The scale $s$: one number, or a vector along `axis`.
  - name: x_zero_point
    type: T1
    optional: true
    description: The zero point $z$, in the shape of the scale. Without it, 0.

outputs:
  - name: y
    type: T2
    shape: x.shape
    description: The real values, in the shape of `x` and the type of the scale.

function:
  imports:
    ai.onnx: 21
  body: |
    if x.dtype == INT32 and zero is not None:
        # The standard operator takes no zero point for int32.
        aligned = () if is_single else (-1, *repeat(1, x.rank - 1 - at))
        y = DequantizeLinear(Sub(x, Reshape(zero, const(aligned))), x_scale, axis=axis)
    else:
        y = DequantizeLinear(x, x_scale, x_zero_point, axis=axis)

draw:
  x_scale:
    shapes: ((), x.shape[axis:][:1])
    among: (0.125, 0.25, 0.5, 1, 2, 3)
  x_zero_point:
    shapes: (x_scale.shape,)
    is: repeat(0, x_zero_point.size) if x.dtype in (INT32, UINT32) else None

examples:
  - title: From 16 bits
    inputs:
      x: {type: int16, data: [-1, 1, 1001]}
      x_scale: {type: float, data: 0.5}
      x_zero_point: {type: int16, data: 1}
    outputs:
      y: {type: float, data: [-1, 0, 500]}
  - title: The scales do not follow the axis
    attributes: {axis: 0}
    inputs:
      x: {type: uint8, shape: [2, 3]}
      x_scale: {type: float, shape: [3]}
    breaks: scale-shape
  - title: Each scale has a zero point
    inputs:
      x: {type: uint8, shape: [2, 3]}
      x_scale: {type: float, shape: [3]}
      x_zero_point: {type: uint8, shape: []}
    breaks: zero-point-shape
