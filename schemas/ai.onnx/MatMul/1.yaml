use:
  - matmul:
      left: A.shape
      right: B.shape
summary: Multiplies matrices, or stacks of them.
known_as: {pytorch: [matmul, mm, bmm, mv, dot], numpy: [matmul, dot], tensorflow: [matmul]}
description: |
  The last two axes of each input hold matrices, $M \times K$ in `A` and $K \times N$ in `B`:

  $$Y_{\ldots, i, j} = \sum_{k=0}^{K-1} A_{\ldots, i, k} \, B_{\ldots, k, j}$$

  The axes before those two broadcast against each other. A vector stands for one row as `A` and for
  one column as `B`, and the result then lacks that axis, so two vectors give a scalar. If $K$ is 0,
  the result is all zeros.

types:
  T: [floats]

inputs:
  - name: A
    type: T
    description: The left factor, of shape $(\ldots, M, K)$ or $(K)$.
  - name: B
    type: T
    description: The right factor, of shape $(\ldots, K, N)$ or $(K)$.

outputs:
  - name: Y
    type: T
    shape: product
    description: The products, of shape $(\ldots, M, N)$ unless a factor is a vector.

casting: {role: computes}

instead:
  - when: (A.size == 0 or B.size == 0) and known(product)
    opset: 13
    body: Y = Expand(like(0, A), const(product, INT64))

examples:
  - title: Two matrices
    inputs:
      A: {type: float, data: [[1, 2], [3, 4]]}
      B: {type: float, data: [[1, 0, 1], [0, 1, 1]]}
    outputs:
      Y: {type: float, data: [[1, 2, 3], [3, 4, 7]]}
  - title: A matrix times a vector
    inputs:
      A: {type: float, data: [[1, 2], [3, 4]]}
      B: {type: float, data: [10, 1]}
    outputs:
      Y: {type: float, data: [12, 34]}
  - title: Stacks broadcast
    inputs:
      A: {type: float, shape: [N, 1, 2, 3]}
      B: {type: float, shape: [8, 3, 5]}
    outputs:
      Y: {type: float, shape: [N, 8, 2, 5]}
  - title: Rows of three do not meet columns of two
    inputs:
      A: {type: float, shape: [2, 3]}
      B: {type: float, shape: [2, 3]}
    breaks: inner-dims
  - title: A scalar is no factor
    inputs:
      A: {type: float, shape: []}
      B: {type: float, shape: [2, 3]}
    breaks: no-scalars
