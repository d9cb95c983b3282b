use: legacy_in_place
category: activation
summary: Scales negative elements by a constant slope.
known_as: {pytorch: [leaky_relu], tensorflow: [leaky_relu]}
description: |
  Each element $x$ becomes

  $$y = \begin{cases} \alpha x & x < 0 \\ x & x \ge 0 \end{cases}$$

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
    default: 0.01
    description: The slope $\alpha$ below zero.

examples:
  - title: A slope of a tenth
    attributes: {alpha: 0.1}
    inputs:
      X: {type: float, data: [-2, 0, 3]}
    outputs:
      Y: {type: float, data: [-0.2, 0, 3]}
