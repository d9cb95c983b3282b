use:
  - matmul:
      left: A.shape
      right: B.shape
summary: Multiplies matrices of 8-bit integers, less their zero points, into 32 bits.
description: |
  The result is the product, as by MatMul, of the two factors with their zero points taken off:

  $$Y = (A - z_A) \, (B - z_B)$$

  Differences and single products are exact. Only the sums can overflow, and only at 32 bits.

types:
  T1: [int8, uint8]
  T2: [int8, uint8]
  T3: [int32]

inputs:
  - name: A
    type: T1
    differentiable: false
    description: The left factor.
  - name: B
    type: T2
    differentiable: false
    description: The right factor.
  - name: a_zero_point
    type: T1
    optional: true
    differentiable: false
    description: >-
      The zero point $z_A$: one number, or one for each row. Without it, 0.
  - name: b_zero_point
    type: T2
    optional: true
    differentiable: false
    description: >-
      The zero point $z_B$: one number, or one for each column. Without it, 0.

outputs:
  - name: Y
    type: T3
    shape: product
    differentiable: false
    description: The product, in the shape that MatMul gives.

require:
  row-parameters:
    that: >-
      a_zero_point is None or a_zero_point.shape == left[-2:-1]
      or broadcasts_to(a_zero_point.shape, (*left[:-1], 1))
    message: >-
      a_zero_point has shape {a_zero_point.shape}, but must be one number or one for each row of {left}.
  column-parameters:
    that: b_zero_point is None or broadcasts_to(b_zero_point.shape, (*right[:-2], 1, right[-1]))
    message: >-
      b_zero_point has shape {b_zero_point.shape}, but must be one number or one for each column of {right}.

draw:
  a_zero_point:
    shapes: ((), (1,), (*A.shape[:-1], 1) if A.rank > 2 else A.shape[:-1])
  b_zero_point:
    shapes: ((), (1,), (*B.shape[:-2], 1, B.shape[-1]) if B.rank > 2 else B.shape[1:])

examples:
  - title: With a zero point on the left
    inputs:
      A: {type: uint8, data: [[11, 12]]}
      B: {type: uint8, data: [[1, 2], [3, 4]]}
      a_zero_point: {type: uint8, data: 10}
    outputs:
      Y: {type: int32, data: [[7, 10]]}
  - title: A scalar is no matrix
    inputs:
      A: {type: uint8, shape: []}
      B: {type: uint8, shape: [2, 2]}
    breaks: no-scalars
  - title: The inner dims differ
    inputs:
      A: {type: uint8, shape: [2, 3]}
      B: {type: uint8, shape: [4, 2]}
    breaks: inner-dims
  - title: The left zero points follow the rows
    inputs:
      A: {type: uint8, shape: [2, 3]}
      B: {type: uint8, shape: [3, 4]}
      a_zero_point: {type: uint8, shape: [3]}
    breaks: row-parameters
  - title: The right zero points follow the columns
    inputs:
      A: {type: uint8, shape: [2, 3]}
      B: {type: uint8, shape: [3, 4]}
      b_zero_point: {type: uint8, shape: [3]}
    breaks: column-parameters
