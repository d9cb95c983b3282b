category: math
summary: Scales each element, and adds a constant.
description: |
  Each element $x$ becomes

  $$y = \alpha x + \beta$$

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
    default: 1.0
    description: The factor $\alpha$.
  beta:
    type: float
    default: 0.0
    description: The shift $\beta$.

function:
  from_opset: 7
  body: |
    Y = Add(Mul(X, like(alpha, X)), like(beta, X))

examples:
  - title: Celsius to Fahrenheit
    attributes: {alpha: 1.8, beta: 32.0}
    inputs:
      X: {type: float, data: [0, 100]}
    outputs:
      Y: {type: float, data: [32, 212]}
