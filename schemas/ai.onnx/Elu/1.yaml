use: legacy_in_place
category: activation
summary: Keeps positive elements, and bends negative ones toward a floor.
known_as: {pytorch: [elu], tensorflow: [elu]}
description: |
  Each element $x$ becomes

  $$y = \begin{cases} \alpha \, (e^x - 1) & x < 0 \\ x & x \ge 0 \end{cases}$$

  This is the exponential linear unit.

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
    description: The depth $\alpha$ of the floor, which very negative values approach as $-\alpha$.

examples:
  - title: A floor of -2
    attributes: {alpha: 2.0}
    inputs:
      X: {type: float, data: [-2, 0, 3]}
    outputs:
      Y: {type: float, data: [-1.7293, 0, 3]}
