use: fused_complex_product
summary: Multiplies complex numbers, stored as pairs, by the conjugates of others.
description: |
  $$(a + b i)(c - d i) = (a c + b d) + (b c - a d) \, i$$

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.
