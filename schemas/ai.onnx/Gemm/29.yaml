extends: 13
changes: "`A` may have any rank from 1. States that `C` is ignored when `beta` is 0."
deterministic: unknown
summary: Multiplies vectors by one matrix, scales the product and adds a scaled bias.
description: |
  Let $A'$, of shape $(\ldots, K)$, be `A` after `transA` is applied, and $B'$ the $K \times N$ matrix
  that `B` is after `transB`. Every vector on the last axis of $A'$ meets the same matrix:

  $$Y_{\ldots, j} = \alpha \sum_{k=0}^{K-1} A'_{\ldots, k} \, B'_{k, j} + \beta \, C_{\ldots, j}$$

  If $\beta$ is 0, the second term is left out, even where `C` is infinite or NaN. With integers, the
  weights keep their fractions, and the result is rounded toward zero.

inputs:
  - name: A
    shape: (*leading, k, m) if swapped else (*leading, k)
    description: The left factor, of shape $(\ldots, K)$, or $(\ldots, K, M)$ with `transA`.
  - name: C
    description: The bias, of any shape that stretches to that of `Y`. Without it, nothing is added.

outputs:
  - name: Y
    description: The result, in the shape of $A'$ with $N$ in place of $K$.

attributes:
  transA:
    description: If not 0, the last two axes of `A` change places. A vector stays as it is.

let:
  swapped: transA and A.rank > 1
  product: (*leading, m, n) if swapped else (*leading, n)

function:
  body: |
    a = Transpose(A, perm=(*range(A.rank - 2), A.rank - 1, A.rank - 2)) if swapped else A
    total = MatMul(a, Transpose(B) if transB else B)
    bias = C if beta != 0 else None
    # An integer type cannot hold a weight such as 0.5.
    widened = surely(is_integer(A.dtype)) and not all(surely(cast(w, A.dtype) == w) for w in (alpha, beta))
    if widened:
        total = Cast(total, to=DOUBLE)
        bias = None if bias is None else Cast(bias, to=DOUBLE)
    if alpha != 1:
        total = Mul(like(alpha, total), total)
    if bias is not None:
        total = Add(total, bias if beta == 1 else Mul(like(beta, bias), bias))
    Y = CastLike(total, A) if widened else total

examples:
  add:
    - title: A vector times a matrix
      inputs:
        A: {type: float, data: [1, 2]}
        B: {type: float, data: [[1, 0, 1], [0, 1, 1]]}
      outputs:
        Y: {type: float, data: [1, 2, 3]}
    - title: Halving integers
      attributes: {alpha: 0.5}
      inputs:
        A: {type: int32, data: [[2, 4]]}
        B: {type: int32, data: [[1], [1]]}
        C: {type: int32, data: [10]}
      outputs:
        Y: {type: int32, data: [[13]]}
    - title: A dense layer over a batch of sequences
      inputs:
        A: {type: float, shape: [N, S, 4]}
        B: {type: float, shape: [4, 8]}
        C: {type: float, shape: [8]}
      outputs:
        Y: {type: float, shape: [N, S, 8]}
