use: legacy_in_place
category: activation
summary: Squeezes each element between 0 and 1 with the logistic function.
known_as: {pytorch: [sigmoid], tensorflow: [sigmoid]}
description: |
  Each element $x$ becomes

  $$y = \frac{1}{1 + e^{-x}}$$

  The infinities give 0 and 1.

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

examples:
  - title: Symmetric about one half
    inputs:
      X: {type: float, data: [-2, 0, 2]}
    outputs:
      Y: {type: float, data: [0.1192, 0.5, 0.8808]}
