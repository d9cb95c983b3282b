category: activation
summary: Gates each element by a straight ramp of itself.
known_as: {pytorch: [hardswish], tensorflow: [hard_swish]}
description: |
  Each element $x$ becomes

  $$y = x \cdot \min\left(1, \max\left(0, \frac{x}{6} + \frac{1}{2}\right)\right)$$

  So it is 0 up to -3, and $x$ from 3 on.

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
    Y = Mul(X, HardSigmoid(X, alpha=1 / 6, beta=0.5))

examples:
  - title: Below, on and above the ramp
    inputs:
      X: {type: float, data: [-4, -1, 1, 4]}
    outputs:
      Y: {type: float, data: [0, -0.3333, 0.6667, 4]}
