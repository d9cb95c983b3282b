use: fused_matmul_batches
summary: Multiplies matrices whose axes may be reordered first, and scales the product.
description: |
  With $A'$ and $B'$ as the factors once their axes are in order, and the product of MatMul:

  $$Y = \alpha \, A' B'$$

  For the axes $(0, 1, 2, 3)$ of `A`, `transA` gives the order $(0, 1, 3, 2)$, `transBatchA` gives
  $(1, 2, 0, 3)$, and both together give $(1, 2, 3, 0)$. `B` is treated alike.

examples:
  - title: Half the dot product of each pair of rows
    attributes: {alpha: 0.5, transB: 1}
    inputs:
      A: {type: float, data: [[1, 2], [3, 4]]}
      B: {type: float, data: [[2, 0], [2, 2]]}
    outputs:
      Y: {type: float, data: [[1, 3], [3, 7]]}
  - title: Attention scores from inputs whose positions come first
    attributes: {transBatchA: 1, transBatchB: 1, transB: 1}
    inputs:
      A: {type: float, shape: [S, N, 12, 64]}
      B: {type: float, shape: [L, N, 12, 64]}
    outputs:
      Y: {type: float, shape: [N, 12, S, L]}
  - title: The transposed factor does not fit
    attributes: {transB: 1}
    inputs:
      A: {type: float, shape: [2, 3]}
      B: {type: float, shape: [3, 4]}
    breaks: inner-dims
  - title: A matrix has no stack to move
    attributes: {transBatchA: 1}
    inputs:
      A: {type: float, shape: [2, 3]}
      B: {type: float, shape: [3, 4]}
    breaks: stack-ranks
