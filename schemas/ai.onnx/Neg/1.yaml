use: legacy_in_place
category: math
summary: Flips the sign of each element.
known_as: {pytorch: [neg, negative], numpy: [negative], tensorflow: [negative]}
description: |
  Each element $x$ becomes

  $$y = -x$$

  The least value of a signed integer type has no opposite in that type; runtimes leave it as it is.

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
    value: (-x for x in X.value)
    spread: spread_times(X, -1)
    description: The values $y$, in the shape of `X`.

casting:
  role: computes
  bounds:
    Y: (-x for x in X.extremes)

examples:
  - title: Signs are flipped
    inputs:
      X: {type: float, data: [-2, 0.5, 1]}
    outputs:
      Y: {type: float, data: [2, -0.5, -1]}
