category: linear algebra
summary: Multiplies two matrices, scales the product and adds a scaled bias.
known_as: {pytorch: [linear, addmm], tensorflow: [Dense]}
description: |
  Let $A'$ be the $M \times K$ matrix that `A` is after `transA` is applied, and $B'$ the
  $K \times N$ matrix that `B` is after `transB`. Then

  $$Y = \alpha \, A' B' + \beta \, C$$

types:
  T: [floats]

inputs:
  - name: A
    type: T
    shape: (k, m) if transA else (m, k)
    description: The left factor, of shape $(M, K)$, or $(K, M)$ with `transA`.
  - name: B
    type: T
    shape: (n, k) if transB else (k, n)
    description: The right factor, of shape $(K, N)$, or $(N, K)$ with `transB`.
  - name: C
    type: T
    description: The bias, of shape $(M, N)$. With `broadcast`, any shape that stretches to that will do.

outputs:
  - name: Y
    type: T
    shape: product if broadcast else same(product, C.shape)
    description: The result, of shape $(M, N)$.

attributes:
  alpha:
    type: float
    default: 1.0
    description: The weight $\alpha$ of the product.
  beta:
    type: float
    default: 1.0
    description: The weight $\beta$ of the bias.
  broadcast:
    type: int
    default: 0
    flag: true
    description: If not 0, `C` may be smaller than the product, and is repeated to fill it.
  transA:
    type: int
    default: 0
    flag: true
    description: If not 0, the left factor is the transpose of `A`.
  transB:
    type: int
    default: 0
    flag: true
    description: If not 0, the right factor is the transpose of `B`.

let:
  product: (m, n)

require:
  bias-shape:
    that: C is None or broadcasts_to(C.shape, product)
    message: C has shape {C.shape}, which does not stretch to the product's shape {product}.
  full-bias:
    that: broadcast or C.shape == product
    message: C has shape {C.shape}, but without broadcast it must have the product's shape {product}.
    hint: set broadcast to 1.

draw:
  C:
    shapes: ((m, n), (n,), (m, 1), (1, n), (1,), ())
  alpha:
    among: (-1, 2, 3) if is_integer(A.dtype) else (-1, 0.5, 2)
  beta:
    among: (-1, 0, 2, 3) if is_integer(A.dtype) else (-1, 0, 0.5, 2)

examples:
  - title: Twice a product, plus a bias
    attributes: {alpha: 2.0, transB: 1}
    inputs:
      A: {type: float, data: [[1, 2]]}
      B: {type: float, data: [[1, 0], [0, 1], [1, 1]]}
      C: {type: float, data: [[10, 20, 30]]}
    outputs:
      Y: {type: float, data: [[12, 24, 36]]}
  - title: The product does not stretch to the bias
    inputs:
      A: {type: float, shape: [5, 2]}
      B: {type: float, shape: [2, 1]}
      C: {type: float, shape: [1, 3]}
    breaks: bias-shape
  - title: A bias for each column needs broadcast
    inputs:
      A: {type: float, shape: [5, 2]}
      B: {type: float, shape: [2, 3]}
      C: {type: float, shape: [3]}
    breaks: full-bias
