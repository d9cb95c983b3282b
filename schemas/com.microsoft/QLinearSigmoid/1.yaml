use: quantized_activation
summary: Applies Sigmoid to a quantized tensor, and quantizes the result.
description: |
  An element stands for $r = s_x (x - z_x)$, and becomes

  $$y = \operatorname{saturate}\left(\operatorname{round}\frac{1}{s_y (1 + e^{-r})} + z_y\right)$$

  Ties round to even.

function:
  imports:
    ai.onnx: 21
  body: |
    real = Sigmoid(DequantizeLinear(X, X_scale, X_zero_point))
    Y = QuantizeLinear(real, Y_scale, like(0, X) if Y_zero_point is None else Y_zero_point)

examples:
  add:
    - title: The result in percent
      inputs:
        X: {type: int8, data: [-10, 0, 10]}
        X_scale: {type: float, data: 0.1}
        X_zero_point: {type: int8, data: 0}
        Y_scale: {type: float, data: 0.01}
        Y_zero_point: {type: int8, data: 0}
      outputs:
        Y: {type: int8, data: [27, 50, 73]}
