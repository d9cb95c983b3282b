use: quantized_activation
summary: Applies LeakyRelu to a quantized tensor, and quantizes the result.
description: |
  An element stands for $r = s_x (x - z_x)$. Let $f(r)$ be $\alpha r$ if $r < 0$, and $r$ otherwise. Then

  $$y = \operatorname{saturate}\left(\operatorname{round}\frac{f(r)}{s_y} + z_y\right)$$

  Ties round to even.

attributes:
  alpha:
    type: float
    default: 0.01
    description: The slope $\alpha$ below zero.

function:
  imports:
    ai.onnx: 21
  body: |
    real = LeakyRelu(DequantizeLinear(X, X_scale, X_zero_point), alpha=alpha)
    Y = QuantizeLinear(real, Y_scale, like(0, X) if Y_zero_point is None else Y_zero_point)

examples:
  add:
    - title: A quarter of the slope below zero
      attributes: {alpha: 0.25}
      inputs:
        X: {type: uint8, data: [92, 100, 108]}
        X_scale: {type: float, data: 1}
        X_zero_point: {type: uint8, data: 100}
        Y_scale: {type: float, data: 0.5}
        Y_zero_point: {type: uint8, data: 10}
      outputs:
        Y: {type: uint8, data: [6, 10, 26]}
