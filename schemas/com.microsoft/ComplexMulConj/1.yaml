use: fused_complex_product
summary: Multiplies complex numbers, stored as pairs, by the conjugates of others.
description: |
  $$(a + b i)(c - d i) = (a c + b d) + (b c - a d) \, i$$

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.

function:
  imports: {ai.onnx: 21}
  body: |
    a, b = Split(A, axis=-1, num_outputs=2)
    c, d = Split(B, axis=-1, num_outputs=2)
    C = Concat(Add(Mul(a, c), Mul(b, d)), Sub(Mul(b, c), Mul(a, d)), axis=-1)

examples:
  add:
    - title: Two numbers, each with 3 + 4i
      inputs:
        A: {type: float, data: [[1, 2], [0, 1]]}
        B: {type: float, data: [3, 4]}
      outputs:
        C: {type: float, data: [[11, 2], [4, 3]]}
