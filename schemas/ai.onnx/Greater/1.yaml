use: elementwise_legacy_broadcast
category: comparison
summary: Tests where one tensor is above another.
known_as: {pytorch: [gt, greater], numpy: [greater], tensorflow: [greater]}
description: |
  An element of the result is true where the elements $a$ of `A` and $b$ of `B` at its position have
  $a > b$. It is false where either is NaN.

types:
  T: [floats]
  T1: [bool]

inputs:
  - name: A
    type: T
    description: The left sides $a$.
  - name: B
    type: T
    description: The right sides $b$.

outputs:
  - name: C
    type: T1
    shape: result_shape
    value: (a > b for a, b in pairs)
    description: The verdicts, in the shape of `A`.

casting: {role: compares}

examples:
  - title: Comparing two vectors
    inputs:
      A: {type: float, data: [1, 2, 3]}
      B: {type: float, data: [3, 2, 1]}
    outputs:
      C: {type: bool, data: [false, false, true]}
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
