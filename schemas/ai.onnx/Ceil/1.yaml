use: legacy_in_place
category: math
summary: Rounds each element up to a whole number.
known_as: {pytorch: [ceil], numpy: [ceil], tensorflow: [ceil]}
description: |
  Each element $x$ becomes

  $$y = \lceil x \rceil$$

  The result keeps the floating-point type. Infinities, NaN and both zeros pass through.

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
    value: (ceil(x) for x in X.value)
    description: The values $y$, in the shape of `X`.

examples:
  - title: Negative values move toward zero
    inputs:
      X: {type: float, data: [-1.5, 1.2, 2]}
    outputs:
      Y: {type: float, data: [-1, 2, 2]}
