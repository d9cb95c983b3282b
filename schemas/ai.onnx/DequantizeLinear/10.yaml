use:
  - granularity:
      step: x_scale
      zero: x_zero_point
summary: Maps quantized values back to real ones, by a scale and a zero point.
known_as: {pytorch: [dequantize], tensorflow: [dequantize]}
description: |
  With the scale $s$ and the zero point $z$ that apply to it, each element becomes

  $$y = (x - z) \, s$$

  The difference is exact, and does not wrap around. For int32 values, the zero point is 0.

types:
  T: [int8, int32, uint8]

inputs:
  - name: x
    type: T
    description: The quantized values.
  - name: x_scale
    type: float
    description: The scale $s$, as one number.
  - name: x_zero_point
    type: T
    optional: true
    description: The zero point $z$, in the shape of the scale. Without it, 0.

outputs:
  - name: y
    type: float
    shape: x.shape
    description: The real values, in the shape of `x`.

require:
  int32-zero-point:
    that: x.dtype != INT32 or all(z == 0 for z in default(zero.value, ()))
    severity: warning
    message: int32 values have no zero point, and runtimes differ on one of {zero.value}.

migrate:
  down_in_words: Cast to float, subtract the zero point and multiply by the scale.
  down:
    - body: |
        steps = Cast(x, to=FLOAT)
        if zero is not None:
            steps = Sub(steps, Cast(zero if zero.rank == 0 else Reshape(zero, const((), INT64)), to=FLOAT))
        y = Mul(steps, step if step.rank == 0 else Reshape(step, const((), INT64)))

draw:
  x_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1, 2, 3)
  x_zero_point:
    shapes: (x_scale.shape,)
    is: repeat(0, x_zero_point.size) if x.dtype == INT32 or not is_integer(x.dtype) else None

examples:
  - title: Around the zero point
    inputs:
      x: {type: uint8, data: [0, 128, 131]}
      x_scale: {type: float, data: 0.5}
      x_zero_point: {type: uint8, data: 128}
    outputs:
      y: {type: float, data: [-64, 0, 1.5]}
  - title: An int32 bias with a zero point
    inputs:
      x: {type: int32, shape: [8]}
      x_scale: {type: float, shape: []}
      x_zero_point: {type: int32, data: 5}
    breaks: int32-zero-point
