use: legacy_in_place
category: math
summary: Rounds each element down to a whole number.
known_as: {pytorch: [floor], numpy: [floor], tensorflow: [floor]}
description: |
  Each element $x$ becomes

  $$y = \lfloor x \rfloor$$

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
    value: (floor(x) for x in X.value)
    description: The values $y$, in the shape of `X`.

examples:
  - title: Negative values move away from zero
    inputs:
      X: {type: float, data: [-1.5, 1.2, 2]}
    outputs:
      Y: {type: float, data: [-2, 1, 2]}
