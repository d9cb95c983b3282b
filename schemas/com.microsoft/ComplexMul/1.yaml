use: fused_complex_product
summary: Multiplies complex numbers that are stored as pairs.
description: |
  $$(a + b i)(c + d i) = (a c - b d) + (a d + b c) \, i$$

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

function:
  imports: {ai.onnx: 21}
  body: |
    a, b = Split(A, axis=-1, num_outputs=2)
    c, d = Split(B, axis=-1, num_outputs=2)
    C = Concat(Sub(Mul(a, c), Mul(b, d)), Add(Mul(a, d), Mul(b, c)), axis=-1)

examples:
  add:
    - title: Two numbers, each with 3 + 4i
      inputs:
        A: {type: float, data: [[1, 2], [0, 1]]}
        B: {type: float, data: [3, 4]}
      outputs:
        C: {type: float, data: [[-5, 10], [-4, 3]]}
