category: logic
summary: Negates each element of a boolean tensor.
known_as: {pytorch: [logical_not], numpy: [logical_not], tensorflow: [logical_not]}
description: |
  True becomes false, and false becomes true. For the bits of integers, see BitwiseNot.

types:
  T: [bool]

inputs:
  - name: X
    type: T
    differentiable: false
    description: The conditions, of any shape.

outputs:
  - name: Y
    type: T
    dtype: BOOL
    shape: X.shape
    value: (not x for x in X.value)
    differentiable: false
    description: Their opposites, in the shape of `X`.

examples:
  - title: The truth table
    inputs:
      X: {type: bool, data: [false, true]}
    outputs:
      Y: {type: bool, data: [true, false]}
