use: [legacy_in_place, elementwise_legacy_broadcast]
category: arithmetic
summary: Multiplies two tensors element by element.
known_as: {pytorch: [mul, multiply], numpy: [multiply], tensorflow: [multiply]}
description: |
  Each element $a$ of `A` and the element $b$ at the same position of `B` give

  $$c = a \cdot b$$

  For the matrix product, see MatMul.

types:
  T: [floats]

inputs:
  - name: A
    type: T
    description: The first factors $a$.
  - name: B
    type: T
    description: The second factors $b$.

outputs:
  - name: C
    type: T
    shape: result_shape
    value: (a * b for a, b in pairs)
    description: The products, in the shape of `A`.

casting:
  role: computes
  bounds:
    C: (a * b for a in A.extremes for b in B.extremes)

examples:
  - title: Multiplying two vectors
    inputs:
      A: {type: float, data: [1, 2, 3]}
      B: {type: float, data: [4, 0.5, -2]}
    outputs:
      C: {type: float, data: [4, 1, -6]}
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
