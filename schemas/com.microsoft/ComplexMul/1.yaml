use: fused_complex_product
summary: Multiplies complex numbers that are stored as pairs.
description: |
  $$(a + b i)(c + d i) = (a c - b d) + (a d + b c) \, i$$

  onnxruntime has no CPU kernel for it, so its rules were not tested against a kernel.
