use: quantized_binary
summary: Multiplies two quantized tensors element by element, and quantizes the product.
description: |
  The operands stretch to one shape, as for Mul. Each element of the result is

  $$
  c = \operatorname{saturate}\left(\operatorname{round}\left(\frac{s_a s_b}{s_c} (a - z_a) (b - z_b) +
  z_c\right)\right)
  $$

  Ties round to even. Unlike in QuantizeLinear, the zero point is added before the rounding.

function:
  imports:
    ai.onnx: 21
  body: |
    one = const(1.0)
    product = Mul(DequantizeLinear(A, one, A_zero_point), DequantizeLinear(B, one, B_zero_point))
    steps = Mul(product, Squeeze(Div(Mul(A_scale, B_scale), C_scale)))
    shifted = steps if C_zero_point is None else Add(steps, Cast(Squeeze(C_zero_point), to=FLOAT))
    C = QuantizeLinear(shifted, one, like(0, A))

examples:
  add:
    - title: Every element times 3
      inputs:
        A: {type: int8, data: [-4, 2, 100]}
        A_scale: {type: float, data: 0.5}
        A_zero_point: {type: int8, data: 0}
        B: {type: int8, data: 4}
        B_scale: {type: float, data: 1}
        B_zero_point: {type: int8, data: 1}
        C_scale: {type: float, data: 1}
        C_zero_point: {type: int8, data: 1}
      outputs:
        C: {type: int8, data: [-5, 4, 127]}
