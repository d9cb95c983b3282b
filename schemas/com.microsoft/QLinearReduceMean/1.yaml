use:
  - quantized_reduction
  - quantized_per_tensor:
      parameters: (data_scale, data_zero_point, reduced_scale, reduced_zero_point)
summary: Averages a quantized tensor over some axes, and quantizes the means.
description: |
  The $n$ elements $x_i$ that differ only on `axes` give

  $$
  y = \operatorname{saturate}\left(\operatorname{round}\left(\frac{s_x}{n \, s_y} \sum_i (x_i -
  z_x)\right) + z_y\right)
  $$

  Ties round to even.

  onnxruntime has no CPU kernel for it, so its rules and body were not tested against a kernel.

types:
  T: [int8, uint8]

inputs:
  - name: data
    type: T
    description: The quantized values $x$.
  - name: data_scale
    type: float
    description: The scale $s_x$, as one number.
  - name: data_zero_point
    type: T
    optional: true
    description: The zero point $z_x$, as one number. Without it, 0.
  - name: reduced_scale
    type: float
    description: The scale $s_y$ of the result, as one number.
  - name: reduced_zero_point
    type: T
    optional: true
    description: The zero point $z_y$ of the result, as one number. Without it, 0.

outputs:
  - name: reduced
    type: T
    shape: reduced_shape
    description: One value $y$ for each position on the other axes.

function:
  imports:
    ai.onnx: 21
  body: |
    real = DequantizeLinear(data, data_scale, data_zero_point)
    mean = ReduceMean(real, const(axes) if axes else None, keepdims=keepdims)
    zero = like(0, data) if reduced_zero_point is None else reduced_zero_point
    reduced = QuantizeLinear(mean, reduced_scale, zero)

draw:
  data_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  data_zero_point:
    shapes: ((),)
  reduced_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  reduced_zero_point:
    shapes: ((),)

examples:
  - title: The mean of each row, at half the step
    attributes: {axes: [1], keepdims: 0}
    inputs:
      data: {type: uint8, data: [[11, 12], [20, 30]]}
      data_scale: {type: float, data: 1}
      data_zero_point: {type: uint8, data: 10}
      reduced_scale: {type: float, data: 0.5}
      reduced_zero_point: {type: uint8, data: 0}
    outputs:
      reduced: {type: uint8, data: [3, 30]}
  - title: A matrix has no third axis
    attributes: {axes: [2], keepdims: 1}
    inputs:
      data: {type: uint8, shape: [N, 3]}
      data_scale: {type: float, shape: []}
      reduced_scale: {type: float, shape: []}
    breaks: axis-out-of-range
