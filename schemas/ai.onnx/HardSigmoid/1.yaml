use: legacy_in_place
category: activation
summary: A straight ramp from 0 to 1 that stands in for the logistic function.
known_as: {pytorch: [hardsigmoid], tensorflow: [hard_sigmoid]}
description: |
  Each element $x$ becomes

  $$y = \min(1, \max(0, \alpha x + \beta))$$

  PyTorch uses $\alpha = 1/6$, which is not the default here.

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
    default: 0.2
    description: The slope $\alpha$ of the ramp.
  beta:
    type: float
    default: 0.5
    description: The height $\beta$ of the ramp at zero.

examples:
  - title: Flat at both ends
    inputs:
      X: {type: float, data: [-3, 0, 1, 3]}
    outputs:
      Y: {type: float, data: [0, 0.5, 0.7, 1]}
