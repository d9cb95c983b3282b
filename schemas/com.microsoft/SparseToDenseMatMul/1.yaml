category: linear algebra
summary: Multiplies a sparse matrix by a dense one.
known_as: {tensorflow: [sparse_dense_matmul]}
description: |
  Let $A'$ be the $M \times K$ matrix that `A` is after `transA` is applied, and $B'$ the
  $K \times N$ matrix that `B` is after `transB`. Then

  $$Y = \alpha \, A' B'$$

types:
  T: [sparse_tensor(wide_integers), sparse_tensor(double), sparse_tensor(float)]
  T1: [wide_integers, double, float]

inputs:
  - name: A
    type: T
    shape: (k, m) if transA else (m, k)
    description: The sparse left factor, of shape $(M, K)$, or $(K, M)$ with `transA`.
  - name: B
    type: T1
    shape: (n, k) if transB else (k, n)
    description: The dense right factor, of shape $(K, N)$, or $(N, K)$ with `transB`.

outputs:
  - name: Y
    type: T1
    shape: (m, n)
    description: The dense result, of shape $(M, N)$.

attributes:
  alpha:
    type: float
    default: 1.0
    description: The weight $\alpha$ of the product.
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

examples:
  - title: Picking and scaling rows
    inputs:
      A: {type: sparse_tensor(float), data: [[0, 2], [0, 0]]}
      B: {type: float, data: [[1, 2], [3, 4]]}
    outputs:
      Y: {type: float, data: [[6, 8], [0, 0]]}
  - title: Sparse weights on a batch of columns
    inputs:
      A: {type: sparse_tensor(float), shape: [64, 1000]}
      B: {type: float, shape: [1000, N]}
    outputs:
      Y: {type: float, shape: [64, N]}
  - title: The inner dims differ
    inputs:
      A: {type: sparse_tensor(float), shape: [64, 1000]}
      B: {type: float, shape: [64, N]}
    breaks: dim-mismatch
