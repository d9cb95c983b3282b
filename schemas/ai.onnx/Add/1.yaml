use: [legacy_in_place, elementwise_legacy_broadcast]
category: arithmetic
summary: Adds two tensors element by element.
known_as: {pytorch: [add], numpy: [add], tensorflow: [add, bias_add]}
description: |
  Each element $a$ of `A` and the element $b$ at the same position of `B` give

  $$c = a + b$$

types:
  T: [floats]

inputs:
  - name: A
    type: T
    description: The first terms $a$.
  - name: B
    type: T
    description: The second terms $b$.

outputs:
  - name: C
    type: T
    shape: result_shape
    value: (a + b for a, b in pairs)
    description: The sums, in the shape of `A`.

casting:
  role: computes
  bounds:
    C: (a + b for a in A.extremes for b in B.extremes)

examples:
  - title: Adding two vectors
    inputs:
      A: {type: float, data: [1, 2, 3]}
      B: {type: float, data: [10, 20, 30]}
    outputs:
      C: {type: float, data: [11, 22, 33]}
  - title: One term for each row
    attributes: {broadcast: 1, axis: 0}
    inputs:
      A: {type: float, data: [[1, 2, 3], [4, 5, 6]]}
      B: {type: float, data: [10, 20]}
    outputs:
      C: {type: float, data: [[11, 12, 13], [24, 25, 26]]}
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
