category: activation
summary: A smooth ramp that stays above zero.
known_as: {pytorch: [softplus], tensorflow: [softplus]}
description: |
  Each element $x$ becomes

  $$y = \ln(1 + e^x)$$

  It approaches 0 for very negative values, and $x$ for large ones.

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
    # With the ramp taken out, Exp cannot overflow.
    tail = Exp(Neg(Abs(X)))
    one = like(1.0, X)
    Y = Add(Relu(X), Log(Add(tail, one, broadcast=1) if opset < 7 else Add(tail, one)))

examples:
  - title: Close to Relu far from zero
    inputs:
      X: {type: float, data: [-2, 0, 20]}
    outputs:
      Y: {type: float, data: [0.1269, 0.6931, 20]}
