use: legacy_in_place
category: activation
summary: An exponential linear unit, scaled so that activations keep unit variance.
known_as: {pytorch: [selu], tensorflow: [selu]}
description: |
  Each element $x$ becomes

  $$y = \gamma \cdot \begin{cases} \alpha \, (e^x - 1) & x \le 0 \\ x & x > 0 \end{cases}$$

  The defaults are the constants at which a mean of 0 and a variance of 1 carry over from layer to layer.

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
    default: 1.6732
    description: The depth $\alpha$ of the floor for negative values, before scaling.
  gamma:
    type: float
    default: 1.0507
    description: The factor $\gamma$ on both sides of zero.

examples:
  - title: With the default constants
    inputs:
      X: {type: float, data: [-2, 0, 3]}
    outputs:
      Y: {type: float, data: [-1.5202, 0, 3.1521]}
