use: quantized_binary
summary: Adds two quantized tensors, and quantizes the sum.
description: |
  The operands stretch to one shape, as for Add. Each element of the result is

  $$
  c = \operatorname{saturate}\left(\operatorname{round}\left(\frac{s_a (a - z_a) + s_b (b - z_b)}{s_c} +
  z_c\right)\right)
  $$

  Ties round to even. Unlike in QuantizeLinear, the zero point is added before the rounding.

function:
  imports:
    ai.onnx: 21
  body: |
    a = DequantizeLinear(A, Div(A_scale, C_scale), A_zero_point)
    b = DequantizeLinear(B, Div(B_scale, C_scale), B_zero_point)
    steps = Add(a, b)
    shifted = steps if C_zero_point is None else Add(steps, Cast(Squeeze(C_zero_point), to=FLOAT))
    C = QuantizeLinear(shifted, const(1.0), like(0, A))

examples:
  add:
    - title: The last sum saturates
      inputs:
        A: {type: uint8, data: [10, 14, 250]}
        A_scale: {type: float, data: 0.5}
        A_zero_point: {type: uint8, data: 10}
        B: {type: uint8, data: [1, 2, 200]}
        B_scale: {type: float, data: 1}
        B_zero_point: {type: uint8, data: 0}
        C_scale: {type: float, data: 1}
        C_zero_point: {type: uint8, data: 5}
      outputs:
        C: {type: uint8, data: [6, 9, 255]}
    - title: Ties round after the zero point is added
      inputs:
        A: {type: uint8, data: [1, 3]}
        A_scale: {type: float, data: 1}
        A_zero_point: {type: uint8, data: 0}
        B: {type: uint8, data: 0}
        B_scale: {type: float, data: 1}
        B_zero_point: {type: uint8, data: 0}
        C_scale: {type: float, data: 2}
        C_zero_point: {type: uint8, data: 1}
      outputs:
        C: {type: uint8, data: [2, 2]}
