category: linear algebra
summary: Inverts a matrix, or each of a stack.
known_as: {pytorch: [inv, inverse], numpy: [inv], tensorflow: [inv]}
description: |
  For each matrix on the last two axes,

  $$X \, Y = Y X = I$$

  A singular matrix has no defined result.

types:
  T: [floats]

inputs:
  - name: X
    type: T
    shape: (*stack, n, n)
    description: The square matrices.

outputs:
  - name: Y
    type: T
    shape: (*stack, n, n)
    description: Their inverses.

draw:
  n: {max: 5}
  X:
    min: (3 if i % (n + 1) == 0 else -0.5 for i in range(n * n))
    max: (4 if i % (n + 1) == 0 else 0.5 for i in range(n * n))

examples:
  - title: Undoing a shear
    inputs:
      X: {type: float, data: [[1, 2], [0, 1]]}
    outputs:
      Y: {type: float, data: [[1, -2], [0, 1]]}
  - title: The matrix is not square
    inputs:
      X: {type: float, shape: [N, 2, 3]}
    breaks: dim-mismatch
