category: activation
summary: Gates each element by the hyperbolic tangent of its softplus.
known_as: {pytorch: [mish], tensorflow: [mish]}
description: |
  Each element $x$ becomes

  $$y = x \tanh\left(\ln(1 + e^x)\right)$$

  It is smooth, and dips to about -0.31 before it returns to 0 for very negative values.

types:
  T: [floats]

inputs:
  - name: X
    type: T
    differentiable: true
    description: The values $x$, of any shape.

outputs:
  - name: Y
    type: T
    shape: X.shape
    differentiable: true
    description: The values $y$, in the shape of `X`.

function:
  body: |
    Y = Mul(X, Tanh(Softplus(X)))

examples:
  - title: Around zero
    inputs:
      X: {type: float, data: [-2, 0, 2]}
    outputs:
      Y: {type: float, data: [-0.2525, 0, 1.944]}
