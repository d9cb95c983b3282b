use: fused_complex_product
summary: Multiplies complex numbers, stored as pairs, by the conjugates of others.
description: |
  $$(a + b i)(c - d i) = (a c + b d) + (b c - a d) \, i$$
