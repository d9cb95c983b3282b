use: [legacy_in_place, elementwise_legacy_broadcast]
category: arithmetic
summary: Divides one tensor by another element by element.
known_as:
  pytorch: [div, divide, true_divide]
  numpy: [divide, true_divide]
  tensorflow: [divide, truediv]
description: |
  Each element $a$ of `A` and the element $b$ at the same position of `B` give

  $$c = a / b$$

  A float divided by zero is an infinity, or NaN if it is itself zero or NaN.

types:
  T: [floats]

inputs:
  - name: A
    type: T
    description: The dividends $a$.
  - name: B
    type: T
    description: The divisors $b$.

outputs:
  - name: C
    type: T
    shape: result_shape
    value: (a / b for a, b in pairs)
    description: The quotients, in the shape of `A`.

casting:
  role: computes
  bounds:
    C: (sign * a for a in A.extremes for sign in (-1, 1))

draw:
  B:
    among: (i if is_integer(B.dtype) else i * 0.25 for i in range(-12, 13) if i != 0)

examples:
  - title: Dividing two vectors
    inputs:
      A: {type: float, data: [6, 1, -9]}
      B: {type: float, data: [3, 4, 2]}
    outputs:
      C: {type: float, data: [2, 0.25, -4.5]}
  - title: Shapes must be equal unless broadcasting is on
    inputs:
      A: {type: float, shape: [2, 3]}
      B: {type: float, shape: [3]}
    breaks: same-shape
  - title: Without an axis, the last dims must match
    attributes: {broadcast: 1}
    inputs:
      A: {type: float, shape: [2, 3]}
      B: {type: float, shape: [2]}
    breaks: operand-fits
