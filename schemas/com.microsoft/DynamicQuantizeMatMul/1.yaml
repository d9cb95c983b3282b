use:
  - quantized_matmul:
      scales: (b_scale,)
summary: Quantizes a tensor to fit its own range, and multiplies it by a quantized matrix.
description: |
  DynamicQuantizeLinear turns all of `A` into $Q$, with one scale $s_a$ and one zero point $z_a$. The factors
  are then stacked and stretched as for MatMul:

  $$Y = s_a s_b \, (Q - z_a) (B - z_b) + \text{bias}$$

types:
  T1: [float]
  T2: [int8, uint8]

inputs:
  - name: A
    type: T1
    description: The real left factor.
  - name: B
    type: T2
    description: The quantized right factor.
  - name: b_scale
    type: T1
    description: >-
      The scale $s_b$: one number, or one for each column.
  - name: b_zero_point
    type: T2
    optional: true
    description: >-
      The zero point $z_b$: one number, or one for each column. Without it, 0.
  - name: bias
    type: T1
    optional: true
    description: One real number for each column. Without it, 0.

outputs:
  - name: Y
    type: T1
    shape: product
    description: The result, in the shape that MatMul gives.

function:
  imports:
    ai.onnx: 21
  body: |
    if bias is not None and (b_scale.shape not in column_shapes or B.rank == 1 and b_scale.rank > 1):
        raise Impossible("onnxruntime scales the bias too, unless b_scale follows the columns of B")
    q, a_scale, a_zero_point = DynamicQuantizeLinear(A)
    total = Cast(MatMulInteger(q, B, a_zero_point, b_zero_point), to=FLOAT)
    unit = Mul(a_scale, b_scale)
    if b_scale.rank > 1 and A.rank == 1 and b_scale.shape == by_column:
        unit = Squeeze(unit, const((-2,)))
    real = Mul(total, unit)
    if bias is not None:
        real = Add(real, bias if surely(bias.rank == 1) else Reshape(bias, const((-1,))))
    Y = Reshape(real, Shape(total)) if B.rank == 1 else real

tolerance: 0.02

examples:
  - title: The range of A gives a step of 0.2
    inputs:
      A: {type: float, data: [[-10, 1.05, 41]]}
      B: {type: int8, data: [[1, 0], [0, 1], [1, 0]]}
      b_scale: {type: float, data: [1, 2]}
      bias: {type: float, data: [0, 100]}
    outputs:
      Y: {type: float, data: [[31, 102]]}
  - title: Scales follow the columns
    inputs:
      A: {type: float, shape: [M, 3]}
      B: {type: int8, shape: [3, 4]}
      b_scale: {type: float, shape: [3]}
    breaks: scale-shape
  - title: Zero points follow the columns
    inputs:
      A: {type: float, shape: [M, 3]}
      B: {type: int8, shape: [3, 4]}
      b_scale: {type: float, shape: []}
      b_zero_point: {type: int8, shape: [3]}
    breaks: column-zero-points
  - title: The bias has another width
    inputs:
      A: {type: float, shape: [M, 3]}
      B: {type: int8, shape: [3, 4]}
      b_scale: {type: float, shape: []}
      bias: {type: float, shape: [3]}
    breaks: bias-size
  - title: The inner dims differ
    inputs:
      A: {type: float, shape: [M, 5]}
      B: {type: int8, shape: [3, 4]}
      b_scale: {type: float, shape: []}
    breaks: inner-dims
