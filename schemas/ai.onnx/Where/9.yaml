category: logic
summary: Picks each element from one of two tensors, as a condition says.
description: |
  The three inputs broadcast together as in NumPy. At each position, the result has the element of `X`
  if `condition` is true there, and that of `Y` if not. The element that is passed over has no effect,
  even if it is NaN.

  Both `X` and `Y` are computed in full. To run only one of two branches, see If.

types:
  B: [bool]
  T: [all_ir3]

inputs:
  - name: condition
    type: B
    differentiable: false
    description: Which input supplies each element.
  - name: X
    type: T
    differentiable: true
    description: The elements taken where `condition` is true.
  - name: Y
    type: T
    differentiable: true
    description: The elements taken where `condition` is false.

outputs:
  - name: output
    type: T
    shape: broadcast(condition.shape, X.shape, Y.shape)
    value: (x if holds else y for holds, x, y in paired(condition, X, Y))
    differentiable: true
    description: The chosen elements, in the shape to which all three inputs broadcast.

examples:
  - title: Picking from two vectors
    inputs:
      condition: {type: bool, data: [true, false, true]}
      X: {type: float, data: [1, 2, 3]}
      Y: {type: float, data: [10, 20, 30]}
    outputs:
      output: {type: float, data: [1, 20, 3]}
  - title: Masking a row with a scalar
    inputs:
      condition: {type: bool, data: [[true], [false]]}
      X: {type: int64, data: [[1, 2], [3, 4]]}
      Y: {type: int64, data: 0}
    outputs:
      output: {type: int64, data: [[1, 2], [0, 0]]}
