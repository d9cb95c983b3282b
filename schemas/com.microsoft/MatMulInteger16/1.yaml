use:
  - matmul:
      left: A.shape
      right: B.shape
summary: Multiplies matrices of 16-bit integers into 32 bits.
description: |
  The factors are stacked and stretched as for MatMul:

  $$Y_{ij} = \sum_k A_{ik} B_{kj}$$

  Single products are exact, and the sums may overflow at 32 bits.

types:
  T1: [int16, uint16]
  T2: [int16, uint16]
  T3: [int32, uint32]

inputs:
  - name: A
    type: T1
    description: The left factor.
  - name: B
    type: T2
    description: The right factor.

outputs:
  - name: Y
    type: T3
    # For two unsigned factors, onnxruntime documents uint32 and infers int32.
    dtype: INT32 if INT16 in (A.dtype, B.dtype) else unknown
    shape: product
    description: The product, which is signed if either factor is.

examples:
  - title: A result beyond 16 bits
    inputs:
      A: {type: int16, data: [[300, -2]]}
      B: {type: int16, data: [[300], [5]]}
    outputs:
      Y: {type: int32, data: [[89990]]}
  - title: A scalar is no matrix
    inputs:
      A: {type: int16, shape: []}
      B: {type: int16, shape: [2, 2]}
    breaks: no-scalars
  - title: The inner dims differ
    inputs:
      A: {type: int16, shape: [N, 3]}
      B: {type: int16, shape: [4, 2]}
    breaks: inner-dims
