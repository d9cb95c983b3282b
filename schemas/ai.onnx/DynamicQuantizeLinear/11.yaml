category: quantization
summary: Quantizes a tensor to uint8, with a scale and a zero point fitted to its own range.
known_as: {pytorch: [quantize_per_tensor_dynamic]}
description: |
  The range always takes in zero: it runs from $l = \min(0, \min x)$ to $h = \max(0, \max x)$. It gives

  $$s = \frac{h - l}{255} \qquad z = \operatorname{round}\frac{-l}{s}$$

  If all elements are zero, $s$ is 1. The elements are then quantized as by QuantizeLinear. Ties round to
  even.

types:
  T1: [float]
  T2: [uint8]

inputs:
  - name: x
    type: T1
    description: The real values.

outputs:
  - name: y
    type: T2
    shape: x.shape
    description: The quantized values, in the shape of `x`.
  - name: y_scale
    type: float
    shape: ()
    description: The scale $s$, as a scalar.
  - name: y_zero_point
    type: T2
    shape: ()
    description: The zero point $z$, as a scalar.

function:
  body: |
    zero = const(0.0)
    low = Min(ReduceMin(x, keepdims=0), zero)
    width = Sub(Max(ReduceMax(x, keepdims=0), zero), low)
    y_scale = Where(Equal(width, zero), const(1.0), Div(width, const(255.0)))
    y_zero_point = Cast(Round(Min(Div(Neg(low), y_scale), const(255.0))), to=UINT8)
    y = QuantizeLinear(x, y_scale, y_zero_point)

open:
  no-range:
    when: x.size == 0 or all(e == 0 for e in x.value)
    reason: The scale of a range that is one point.

examples:
  - title: A range from -10 to 41
    inputs:
      x: {type: float, data: [-10, 0, 41]}
    outputs:
      y: {type: uint8, data: [0, 50, 255]}
      y_scale: {type: float, data: 0.2}
      y_zero_point: {type: uint8, data: 50}
