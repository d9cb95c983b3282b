use:
  - quantized_per_tensor:
      parameters: (a_scale, a_zero_point, y_scale, y_zero_point)
category: linear algebra
summary: Multiplies two quantized matrices and adds a bias, with a real or a quantized result.
description: |
  Let $A'$ and $B'$ be the factors once `transA` and `transB` are applied. The real result is

  $$R = \alpha \, s_a s_b \left((A' - z_a) (B' - z_b) + C\right)$$

  Given $s_y$ and $z_y$, it is quantized, with ties rounded to even:

  $$Y = \operatorname{saturate}\left(\operatorname{round}\frac{R}{s_y} + z_y\right)$$

types:
  T: [float]
  TA: [int8, uint8]
  TB: [int8, uint8]
  TC: [int32]
  TYZ: [int8, uint8]
  TY: [float, int8, uint8]

inputs:
  - name: A
    type: TA
    shape: (k, m) if transA else (m, k)
    description: The left factor, of shape $(M, K)$, or $(K, M)$ with `transA`.
  - name: a_scale
    type: T
    description: The scale $s_a$, as one number.
  - name: a_zero_point
    type: TA
    description: The zero point $z_a$, as one number.
  - name: B
    type: TB
    shape: (n, k) if transB else (k, n)
    description: The right factor, of shape $(K, N)$, or $(N, K)$ with `transB`.
  - name: b_scale
    type: T
    description: >-
      The scale $s_b$: one number, or one for each column of the result.
  - name: b_zero_point
    type: TB
    description: The zero point $z_b$, in the shape of `b_scale`.
  - name: C
    type: TC
    optional: true
    description: >-
      The bias, in units of $\alpha \, s_a s_b$ and any shape that stretches to $(M, N)$. Without it, 0.
  - name: y_scale
    type: T
    optional: true
    description: The scale $s_y$ of the result, as one number. Without it, 1.
  - name: y_zero_point
    type: TYZ
    optional: true
    description: >-
      The zero point $z_y$, which also sets the type of the result. Without it, the result is the float $R /
      s_y$.

outputs:
  - name: Y
    type: TY
    dtype: FLOAT if y_zero_point is None else y_zero_point.dtype
    shape: (m, n)
    description: The result, of shape $(M, N)$.

attributes:
  alpha:
    type: float
    default: 1.0
    description: The weight $\alpha$ of the product and the bias.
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

require:
  per-column:
    that: broadcasts_to(b_scale.shape, (n,)) and b_zero_point.shape == b_scale.shape
    message: >-
      b_scale {b_scale.shape} and b_zero_point {b_zero_point.shape} must have one shape: one number, or one
      for each of {n} columns.
  bias-shape:
    that: C is None or broadcasts_to(C.shape, (m, n))
    message: C has shape {C.shape}, which does not stretch to the product's shape {(m, n)}.
  result-parameters:
    that: (y_scale is None) == (y_zero_point is None)
    message: A quantized result takes both y_scale and y_zero_point, and a real one takes neither.
    severity: warning

function:
  imports:
    ai.onnx: 21
  body: |
    if y_scale is None and y_zero_point is not None:
        raise Impossible("onnxruntime defines no result for y_zero_point without y_scale")
    a = Transpose(A, perm=(1, 0)) if transA else A
    b = Transpose(B, perm=(1, 0)) if transB else B
    product = MatMulInteger(a, b, a_zero_point, b_zero_point)
    total = product if C is None else Add(product, C)
    unit = Mul(a_scale if alpha == 1 else Mul(const(alpha), a_scale), b_scale)
    steps = Mul(Cast(total, to=FLOAT), unit if y_scale is None else Div(unit, y_scale))
    Y = steps if y_zero_point is None else QuantizeLinear(steps, const(1.0), y_zero_point)

draw:
  C:
    shapes: ((m, n), (n,), (m, 1), (1,))
  a_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  a_zero_point:
    shapes: ((),)
  b_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  b_zero_point:
    shapes: ((),)
  y_scale:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  y_zero_point:
    shapes: ((),)

examples:
  - title: A real result
    inputs:
      A: {type: uint8, data: [[11, 12]]}
      a_scale: {type: float, data: 0.5}
      a_zero_point: {type: uint8, data: 10}
      B: {type: int8, data: [[1, 2], [3, -4]]}
      b_scale: {type: float, data: [1, 2]}
      b_zero_point: {type: int8, data: [0, 0]}
      C: {type: int32, data: [1, 0]}
    outputs:
      Y: {type: float, data: [[4, -6]]}
  - title: A quantized result
    attributes: {transB: 1}
    inputs:
      A: {type: uint8, data: [[11, 12]]}
      a_scale: {type: float, data: 0.5}
      a_zero_point: {type: uint8, data: 10}
      B: {type: int8, data: [[1, 3], [2, -4]]}
      b_scale: {type: float, data: 1}
      b_zero_point: {type: int8, data: 0}
      y_scale: {type: float, data: 0.25}
      y_zero_point: {type: uint8, data: 100}
    outputs:
      Y: {type: uint8, data: [[114, 88]]}
  - title: Scales follow the columns
    inputs:
      A: {type: uint8, shape: [M, 3]}
      a_scale: {type: float, shape: []}
      a_zero_point: {type: uint8, shape: []}
      B: {type: int8, shape: [3, 4]}
      b_scale: {type: float, shape: [3]}
      b_zero_point: {type: int8, shape: [3]}
    breaks: per-column
  - title: The bias has another width
    inputs:
      A: {type: uint8, shape: [M, 3]}
      a_scale: {type: float, shape: []}
      a_zero_point: {type: uint8, shape: []}
      B: {type: int8, shape: [3, 4]}
      b_scale: {type: float, shape: []}
      b_zero_point: {type: int8, shape: []}
      C: {type: int32, shape: [3]}
    breaks: bias-shape
  - title: A scale without its zero point
    inputs:
      A: {type: uint8, shape: [M, 3]}
      a_scale: {type: float, shape: []}
      a_zero_point: {type: uint8, shape: []}
      B: {type: int8, shape: [3, 4]}
      b_scale: {type: float, shape: []}
      b_zero_point: {type: int8, shape: []}
      y_scale: {type: float, shape: []}
    breaks: result-parameters
