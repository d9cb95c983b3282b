use:
  - quantized_matmul:
      scales: (b_scale,) if is_along_a else (a_scale, b_scale)
summary: Multiplies two quantized matrices into a real result.
description: |
  The factors are stacked and stretched as for MatMul:

  $$Y = s_a s_b \, (A - z_a) (B - z_b) + \text{bias}$$

  Both scales stretch over the product, so either may stand in the other's place.

types:
  T1: [int8, uint8]
  T2: [int8, uint8]
  T3: [float, float16]

inputs:
  - name: A
    type: T1
    description: The left factor.
  - name: B
    type: T2
    description: The right factor.
  - name: a_scale
    type: T3
    description: The scale $s_a$, usually one number.
  - name: b_scale
    type: T3
    description: >-
      The scale $s_b$: one number, or one for each column.
  - name: a_zero_point
    type: T1
    optional: true
    description: The zero point $z_a$. The CPU kernel takes only one number. Without it, 0.
  - name: b_zero_point
    type: T2
    optional: true
    description: >-
      The zero point $z_b$: one number, or one for each column. Without it, 0.
  - name: bias
    type: T3
    optional: true
    description: One real number for each column. Without it, 0.

outputs:
  - name: Y
    type: T3
    shape: product
    description: The result, in the shape that MatMul gives.

let:
  # onnxruntime also documents a vector of scales along A, which its CPU kernel does not take.
  is_along_a: >-
    a_scale.shape not in single and a_scale.shape in (left[-1:], left[-2:-1])
    and not broadcasts_to(a_scale.shape, product)
  is_swapped: b_scale.shape in single and a_scale.shape == (width,) and B.rank == 2
  follows_columns: a_scale.shape in single and b_scale.shape in column_shapes or is_swapped

function:
  imports:
    ai.onnx: 21
  body: |
    if is_along_a or a_zero_point is not None and a_zero_point.shape not in single:
        raise Impossible("onnxruntime's CPU kernel defines no result for parameters that vary along A")
    if bias is not None and (not follows_columns or B.rank == 1 and b_scale.rank > 1):
        raise Impossible("onnxruntime scales the bias too, unless the scales follow the columns of B")
    total = Cast(MatMulInteger(A, B, a_zero_point, b_zero_point), to=FLOAT)
    units = (
        Squeeze(s, const((-2,))) if s.rank > 1 and A.rank == 1 and s.shape == by_column else s
        for s in (a_scale, b_scale)
    )
    real = Mul(total, Mul(Cast(units[0], to=FLOAT), Cast(units[1], to=FLOAT)))
    if bias is not None:
        real = Add(real, Cast(bias if surely(bias.rank == 1) else Reshape(bias, const((-1,))), to=FLOAT))
    Y = like(Reshape(real, Shape(total)) if B.rank == 1 else real, b_scale)

draw:
  a_scale:
    shapes: single
    among: (0.125, 0.25, 0.5)
  a_zero_point: {shapes: single}

examples:
  - title: A scale for each column
    inputs:
      A: {type: uint8, data: [[11, 12]]}
      B: {type: int8, data: [[1, 2], [3, -4]]}
      a_scale: {type: float, data: 0.5}
      b_scale: {type: float, data: [1, 2]}
      a_zero_point: {type: uint8, data: 10}
      bias: {type: float, data: [0, 100]}
    outputs:
      Y: {type: float, data: [[3.5, 94]]}
  - title: Scales follow the columns
    inputs:
      A: {type: uint8, shape: [2, 3]}
      B: {type: int8, shape: [3, 4]}
      a_scale: {type: float, shape: []}
      b_scale: {type: float, shape: [3]}
    breaks: scale-shape
