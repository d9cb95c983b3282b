use: [legacy_in_place, elementwise_legacy_broadcast]
category: arithmetic
summary: Subtracts one tensor from another element by element.
known_as: {pytorch: [sub, subtract], numpy: [subtract], tensorflow: [subtract]}
description: |
  Each element $a$ of `A` and the element $b$ at the same position of `B` give

  $$c = a - b$$

types:
  T: [floats]

inputs:
  - name: A
    type: T
    description: The values $a$ to subtract from.
  - name: B
    type: T
    description: The amounts $b$ to take away.

outputs:
  - name: C
    type: T
    shape: result_shape
    value: (a - b for a, b in pairs)
    description: The differences, in the shape of `A`.

casting:
  role: computes
  bounds:
    C: (a - b for a in A.extremes for b in B.extremes)

draw:
  A:
    min: 8 if A.dtype in (UINT8, UINT16, UINT32, UINT64) else None

examples:
  - title: Subtracting two vectors
    inputs:
      A: {type: float, data: [10, 20, 30]}
      B: {type: float, data: [1, 2, 40]}
    outputs:
      C: {type: float, data: [9, 18, -10]}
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
