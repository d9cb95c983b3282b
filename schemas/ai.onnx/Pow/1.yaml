use: elementwise_legacy_broadcast
category: arithmetic
summary: Raises each element to the power that a second tensor gives.
known_as: {pytorch: [pow], numpy: [power, pow], tensorflow: [pow]}
description: |
  Each element $x$ of `X` and the element $y$ at the same position of `Y` give

  $$z = x^y$$

  Any base to the power 0 is 1. A finite negative float to a fractional power is NaN.

types:
  T: [floats]

inputs:
  - name: X
    type: T
    description: The bases $x$.
  - name: Y
    type: T
    description: The exponents $y$.

outputs:
  - name: Z
    type: T
    shape: result_shape
    value: (z if cast(z, FLOAT) == z else unknown for z in powers)
    description: The powers, in the shape of `X`.

let:
  left: X
  right: Y
  # Runtimes round powers differently, so only those that a 32-bit float holds exactly are followed.
  powers: (sqrt(x) if y == 0.5 else x ** y for x, y in pairs)

draw:
  X: {min: -4 if is_integer(X.dtype) else 0.25, max: 4}
  Y:
    among: (0, 1, 2, 3) if is_integer(X.dtype) else (-2, -1, -0.5, 0, 0.5, 1, 1.5, 2, 3)

examples:
  - title: A cube, a root and a reciprocal
    inputs:
      X: {type: float, data: [2, 9, 4]}
      Y: {type: float, data: [3, 0.5, -1]}
    outputs:
      Z: {type: float, data: [8, 3, 0.25]}
  - title: Shapes must be equal unless broadcasting is on
    inputs:
      X: {type: float, shape: [2, 3]}
      Y: {type: float, shape: [3]}
    breaks: same-shape
  - title: Without an axis, the last dims must match
    attributes: {broadcast: 1}
    inputs:
      X: {type: float, shape: [2, 3]}
      Y: {type: float, shape: [2]}
    breaks: operand-fits
