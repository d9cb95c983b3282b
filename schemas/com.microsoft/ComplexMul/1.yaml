use: fused_complex_product
summary: Multiplies complex numbers that are stored as pairs.
description: |
  $$(a + b i)(c + d i) = (a c - b d) + (a d + b c) \, i$$
