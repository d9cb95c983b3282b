category: activation
summary: Scales each element by the probability that a standard normal variable lies below it.
known_as: {pytorch: [gelu], tensorflow: [gelu]}
description: |
  Each element $x$ becomes

  $$y = \frac{x}{2} \left(1 + \operatorname{erf}\frac{x}{\sqrt{2}}\right)$$

  The standard has had the same function since opset 20.

types:
  T: [floats, bfloat16]

inputs:
  - name: X
    type: T
    description: The values $x$, of any shape.

outputs:
  - name: Y
    type: T
    shape: X.shape
    description: The values $y$, in the shape of `X`.

function:
  imports: {ai.onnx: 21}
  body: |
    gate = Erf(Div(X, like(1.4142135623730951, X)))
    Y = Mul(Mul(like(0.5, X), X), Add(like(1.0, X), gate))

examples:
  - title: Around zero
    inputs:
      X: {type: float, data: [-1, 0, 1]}
    outputs:
      Y: {type: float, data: [-0.1587, 0, 0.8413]}
