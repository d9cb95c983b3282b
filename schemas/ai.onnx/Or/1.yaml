use: elementwise_legacy_broadcast
category: logic
summary: Tests where at least one of two boolean tensors is true.
known_as: {pytorch: [logical_or], numpy: [logical_or], tensorflow: [logical_or]}
description: |
  The elements of `A` and `B` at one position give true if one is true, or both are, and false
  otherwise. For the bits of integers, see BitwiseOr.

types:
  T: [bool]
  T1: [bool]

inputs:
  - name: A
    type: T
    description: The first conditions.
  - name: B
    type: T
    description: The second conditions.

outputs:
  - name: C
    type: T1
    shape: result_shape
    value: (a or b for a, b in pairs)
    description: The combined conditions, in the shape of `A`.

examples:
  - title: The truth table
    inputs:
      A: {type: bool, data: [false, false, true, true]}
      B: {type: bool, data: [false, true, false, true]}
    outputs:
      C: {type: bool, data: [false, true, true, true]}
  - title: Shapes must be equal unless broadcasting is on
    inputs:
      A: {type: bool, shape: [2, 3]}
      B: {type: bool, shape: [3]}
    breaks: same-shape
  - title: Without an axis, the last dims must match
    attributes: {broadcast: 1}
    inputs:
      A: {type: bool, shape: [2, 3]}
      B: {type: bool, shape: [2]}
    breaks: operand-fits
