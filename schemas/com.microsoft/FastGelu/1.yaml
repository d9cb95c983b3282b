category: activation
summary: Adds an optional bias, then approximates Gelu with a hyperbolic tangent.
description: |
  With $x = X + \text{bias}$, each element becomes

  $$y = \frac{x}{2} \left(1 + \tanh\left(\sqrt{2/\pi} \, (x + 0.044715 \, x^3)\right)\right)$$

types:
  T: [floats, bfloat16]

inputs:
  - name: X
    type: T
    shape: (*outer, width)
    description: The values, with at least one axis.
  - name: bias
    type: T
    optional: true
    shape: (width,)
    description: One bias for each position on the last axis. Without it, 0.

outputs:
  - name: Y
    type: T
    shape: (*outer, width)
    description: The values $y$, in the shape of `X`.

function:
  imports: {ai.onnx: 21}
  body: |
    x = X if bias is None else Add(X, bias)
    cubic = Add(x, Mul(like(0.044715, X), Mul(x, Mul(x, x))))
    gate = Tanh(Mul(like(0.7978845608028654, X), cubic))
    Y = Mul(Mul(like(0.5, X), x), Add(like(1.0, X), gate))

examples:
  - title: Around zero
    inputs:
      X: {type: float, data: [-1, 0, 1]}
    outputs:
      Y: {type: float, data: [-0.1588, 0, 0.8412]}
  - title: With a bias
    inputs:
      X: {type: float, data: [[0, 0]]}
      bias: {type: float, data: [-1, 2]}
    outputs:
      Y: {type: float, data: [[-0.1588, 1.9546]]}
