use: legacy_in_place
category: math
summary: Divides 1 by each element.
known_as: {pytorch: [reciprocal], numpy: [reciprocal], tensorflow: [reciprocal]}
description: |
  Each element $x$ becomes

  $$y = \frac{1}{x}$$

  A zero gives the infinity of its own sign.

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
    value: (1 / x for x in X.value)
    description: The values $y$, in the shape of `X`.

draw:
  X:
    among: (i * 0.125 for i in range(-32, 33) if i != 0)

examples:
  - title: Three reciprocals
    inputs:
      X: {type: float, data: [-4, 0.5, 1]}
    outputs:
      Y: {type: float, data: [-0.25, 2, 1]}
