use: legacy_in_place
category: math
summary: Takes the magnitude of each element.
known_as: {pytorch: [abs, absolute], numpy: [abs, absolute], tensorflow: [abs]}
description: |
  Each element $x$ becomes

  $$y = |x|$$

  The least value of a signed integer type has no magnitude in that type; runtimes leave it as it is.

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
    value: (abs(x) for x in X.value)
    description: The values $y$, in the shape of `X`.

casting:
  role: computes
  bounds:
    Y: (0, *(abs(x) for x in X.extremes))

examples:
  - title: Signs are dropped
    inputs:
      X: {type: float, data: [-2, 0, 1.5]}
    outputs:
      Y: {type: float, data: [2, 0, 1.5]}
