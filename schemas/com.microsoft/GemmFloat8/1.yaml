category: linear algebra
summary: Multiplies two matrices that may hold 8-bit floats, and adds a third.
description: |
  With $A'$ and $B'$ as the inputs after any transposition, the result is

  $$Y = f(\alpha \, A' B' + \beta \, C)$$

  An input of 8-bit floats is first multiplied by its scale. onnxruntime takes such inputs only with
  `transA` 0 and `transB` 1.

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

types:
  TA: [bfloat16, float, float16, float8e4m3fn, float8e5m2]
  TB: [bfloat16, float, float16, float8e4m3fn, float8e5m2]
  TC: [bfloat16, float, float16]
  TR: [bfloat16, float, float16, float8e4m3fn, float8e5m2]
  TS: [float]

inputs:
  - name: A
    type: TA
    shape: (inner, rows) if transA else (rows, inner)
    description: The left matrix.
  - name: B
    type: TB
    shape: (columns, inner) if transB else (inner, columns)
    description: The right matrix.
  - name: C
    type: TC
    optional: true
    description: The matrix to add.
  - name: scaleA
    type: TS
    optional: true
    description: The scale of `A`, if that holds 8-bit floats.
  - name: scaleB
    type: TS
    optional: true
    description: The scale of `B`, if that holds 8-bit floats.
  - name: scaleY
    type: TS
    optional: true
    description: The scale of the result, if an input holds 8-bit floats.

outputs:
  - name: Y
    type: TR
    dtype: dtype
    shape: (rows, columns)
    description: The matrix $Y$, with the rows of $A'$ and the columns of $B'$.

attributes:
  activation:
    type: string
    computed_default: '"NONE"'
    description: >-
      The function $f$: `RELU`, `GELU` or `NONE`. Without it, there is none.
  alpha:
    type: float
    default: 1.0
    description: The factor $\alpha$.
  beta:
    type: float
    default: 0.0
    description: The factor $\beta$. Unlike in Gemm, it is 0 unless set.
  dtype:
    type: int
    default: 1
    element_type: true
    description: The element type of `Y`.
  transA:
    type: int
    default: 0
    flag: true
    description: Unless 0, `A` is transposed.
  transB:
    type: int
    default: 0
    flag: true
    description: Unless 0, `B` is transposed.

draw:
  activation:
    among: ("NONE", "RELU", "GELU")
  C:
    shapes: ((rows, columns),)
  scaleA:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scaleB:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)
  scaleY:
    shapes: ((),)
    among: (0.125, 0.25, 0.5, 1)

examples:
  - title: Eight bits in, sixteen out
    attributes: {transB: 1, dtype: 10}
    inputs:
      A: {type: float8e4m3fn, shape: [M, 64]}
      B: {type: float8e4m3fn, shape: [32, 64]}
    outputs:
      Y: {type: float16, shape: [M, 32]}
  - title: The inner dims differ
    attributes: {transB: 0, dtype: 10}
    inputs:
      A: {type: float8e4m3fn, shape: [M, 64]}
      B: {type: float8e4m3fn, shape: [32, 64]}
    breaks: dim-mismatch
