use:
  - granularity:
      step: y_scale
      zero: y_zero_point
summary: Maps real values to a narrow type, by a scale and a zero point.
known_as: {pytorch: [quantize_per_tensor, quantize_per_channel], tensorflow: [quantize]}
description: |
  With the scale $s$ and the zero point $z$ that apply to it, each element becomes

  $$y = \operatorname{saturate}\left(\operatorname{round}\frac{x}{s} + z\right)$$

  Ties round to even, and the result is clamped to the range of its type. DequantizeLinear maps back.

types:
  T1: [float, int32]
  T2: [int8, uint8]

inputs:
  - name: x
    type: T1
    description: The real values.
  - name: y_scale
    type: float
    description: The scale $s$, as one number.
  - name: y_zero_point
    type: T2
    optional: true
    description: >-
      The zero point $z$, in the shape of the scale. It sets the type of the result. Without it, a uint8 of
      0.

outputs:
  - name: y
    type: T2
    dtype: default(y_zero_point.dtype, UINT8)
    shape: x.shape
    description: The quantized values, in the shape of `x`.

migrate:
  down_in_words: Divide by the scale, round, add the zero point, clip and cast.
  down:
    - when: x.dtype != FLOAT
      impossible: Before opset 10 there is no exact way to divide an int32 by a float.
    - opset: 11
      body: |
        code = default(zero.dtype, UINT8)
        level = Round(Div(x, step if step.rank == 0 else Reshape(step, const((), INT64))))
        if zero is not None:
            level = Add(level, Cast(zero if zero.rank == 0 else Reshape(zero, const((), INT64)), to=FLOAT))
        least = -128 if code == INT8 else 0
        y = Cast(Clip(level, const(least, FLOAT), const(least + 255, FLOAT)), to=code)

casting: {role: none}

draw:
  y_scale:
    shapes: ((),)
    among: (0.001953125, 0.125, 0.25, 0.5, 1, 2, 3)
  y_zero_point:
    shapes: (y_scale.shape,)
    is: repeat(0, y_zero_point.size) if not is_integer(y_zero_point.dtype) else None

examples:
  - title: Rounding and clamping
    inputs:
      x: {type: float, data: [-100, 0, 1.25, 100]}
      y_scale: {type: float, data: 0.5}
      y_zero_point: {type: uint8, data: 128}
    outputs:
      y: {type: uint8, data: [0, 128, 130, 255]}
  - title: The zero point follows the scale
    inputs:
      x: {type: float, shape: [N, 3]}
      y_scale: {type: float, shape: []}
      y_zero_point: {type: uint8, shape: [3]}
    breaks: zero-point-shape
  - title: The scale does not fit
    inputs:
      x: {type: float, shape: [N, 3]}
      y_scale: {type: float, shape: [4]}
    breaks: scale-shape
