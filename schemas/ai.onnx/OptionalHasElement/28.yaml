extends: 18
changes: >-
  Accepts 8-bit floats, 6-bit floats, 4-bit integers, 2-bit integers, bfloat16, float4e2m1 and float8e8m0.

types:
  O: [all_ir14, seq(all_ir14), optional(all_ir14), optional(seq(all_ir14))]
