use: fused_matmul
summary: Multiplies matrices that may be transposed first, and scales the product.
description: |
  With $A'$ and $B'$ as the factors after `transA` and `transB`, and the product of MatMul:

  $$Y = \alpha \, A' B'$$

  This is the older name of FusedMatMul, which can also move the axes of a stack.

examples:
  - title: Half the dot product of each pair of rows
    attributes: {alpha: 0.5, transB: 1}
    inputs:
      A: {type: float, data: [[1, 2], [3, 4]]}
      B: {type: float, data: [[2, 0], [2, 2]]}
    outputs:
      Y: {type: float, data: [[1, 3], [3, 7]]}
