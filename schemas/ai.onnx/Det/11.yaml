category: linear algebra
summary: Computes the determinant of each square matrix.
known_as: {pytorch: [det], numpy: [det], tensorflow: [det]}
description: |
  The last two axes hold a matrix $A$ of $n$ rows and columns. Its determinant is a sum over all
  permutations $\sigma$ of the columns:

  $$\det A = \sum_\sigma \operatorname{sgn}(\sigma) \prod_{i} A_{i, \sigma(i)}$$

types:
  T: [floats]

inputs:
  - name: X
    type: T
    shape: (*stack, n, n)
    differentiable: true
    description: A square matrix, or a stack of them.

outputs:
  - name: Y
    type: T
    shape: stack
    differentiable: true
    description: One determinant for each matrix. A single matrix gives a scalar.

draw:
  n: {max: 5}
  X: {min: -2, max: 2}

tolerance: 1.0e-3

examples:
  - title: A stack of two matrices
    inputs:
      X: {type: float, data: [[[2, 0], [0, 3]], [[1, 2], [3, 4]]]}
    outputs:
      Y: {type: float, data: [6, -2]}
