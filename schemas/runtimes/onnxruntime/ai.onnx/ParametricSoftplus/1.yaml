category: activation
summary: Applies softplus between two factors.
description: |
  Each element $x$ becomes

  $$y = \alpha \ln(1 + e^{\beta x})$$

types:
  T: [floats]

inputs:
  - name: X
    type: T
    description: The values $x$, of any shape.

outputs:
  - name: Y
    type: T
    shape: X.shape
    description: The values $y$, in the shape of `X`.

attributes:
  alpha:
    type: float
    required: true
    description: The outer factor $\alpha$.
  beta:
    type: float
    required: true
    description: The inner factor $\beta$.

function:
  from_opset: 7
  body: |
    Y = Mul(Softplus(Mul(X, like(beta, X))), like(alpha, X))

examples:
  - title: A line for large values
    attributes: {alpha: 2.0, beta: 0.5}
    inputs:
      X: {type: float, data: [0, 100, -100]}
    outputs:
      Y: {type: float, data: [1.38629, 100, 0]}
