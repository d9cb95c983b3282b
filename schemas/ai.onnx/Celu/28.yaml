extends: 12
changes: Accepts bfloat16, double and float16.

types:
  T: [floats, bfloat16]
