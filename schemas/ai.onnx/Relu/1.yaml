use: legacy_in_place
category: activation
summary: Replaces negative elements by zero.
known_as: {pytorch: [relu], tensorflow: [relu]}
description: |
  Each element $x$ becomes

  $$y = \max(0, x)$$

  This is the rectified linear unit.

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
    value: (max(x, 0) for x in X.value)
    description: The values $y$, in the shape of `X`.

casting: {role: compares}

examples:
  - title: Negative values vanish
    inputs:
      X: {type: float, data: [-2, 0, 3]}
    outputs:
      Y: {type: float, data: [0, 0, 3]}
