use: elementwise_legacy_broadcast
category: comparison
summary: Tests two tensors for equality element by element.
known_as: {pytorch: [eq], numpy: [equal], tensorflow: [equal]}
description: |
  An element of the result is true where the elements $a$ of `A` and $b$ of `B` at its position have
  $a = b$.

types:
  T: [bool, int32, int64]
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
    value: (a == b for a, b in pairs)
    description: The verdicts, in the shape of `A`.

casting: {role: compares}

examples:
  - title: Comparing two vectors
    inputs:
      A: {type: int32, data: [1, 2, 3]}
      B: {type: int32, data: [3, 2, 1]}
    outputs:
      C: {type: bool, data: [false, true, false]}
  - title: Shapes must be equal unless broadcasting is on
    inputs:
      A: {type: int32, shape: [2, 3]}
      B: {type: int32, shape: [3]}
    breaks: same-shape
  - title: Without an axis, the last dims must match
    attributes: {broadcast: 1}
    inputs:
      A: {type: int32, shape: [2, 3]}
      B: {type: int32, shape: [2]}
    breaks: operand-fits
