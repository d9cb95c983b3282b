category: activation
summary: An exponential linear unit whose slope is continuous at zero.
known_as: {pytorch: [celu]}
description: |
  Each element $x$ becomes

  $$y = \max(0, x) + \min\left(0, \alpha \, (e^{x / \alpha} - 1)\right)$$

  Unlike Elu, it has a slope of 1 on both sides of zero, whatever $\alpha$ is.

types:
  T: [float]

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

attributes:
  alpha:
    type: float
    default: 1.0
    description: The depth $\alpha$ of the floor, and the width of the bend toward it.

function:
  body: |
    zero = like(0.0, X)
    bend = Mul(like(alpha, X), Sub(Exp(X if alpha == 1 else Div(X, like(alpha, X))), like(1.0, X)))
    Y = Add(Max(zero, X), Min(zero, bend))

examples:
  - title: A floor of -2
    attributes: {alpha: 2.0}
    inputs:
      X: {type: float, data: [-2, 0, 3]}
    outputs:
      Y: {type: float, data: [-1.2642, 0, 3]}
