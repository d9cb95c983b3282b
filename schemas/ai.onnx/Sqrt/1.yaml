use: legacy_in_place
category: math
summary: Takes the square root of each element.
known_as: {pytorch: [sqrt], numpy: [sqrt], tensorflow: [sqrt]}
description: |
  Each element $x$ becomes

  $$y = \sqrt{x}$$

  Below zero there is no real root, and the result is NaN.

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
    value: (sqrt(x) for x in X.value)
    description: The values $y$, in the shape of `X`.

draw:
  X: {min: 0}

examples:
  - title: Three roots
    inputs:
      X: {type: float, data: [0, 2, 9]}
    outputs:
      Y: {type: float, data: [0, 1.4142, 3]}
