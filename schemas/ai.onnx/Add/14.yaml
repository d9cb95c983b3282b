extends: 13
changes: Accepts 8-bit and 16-bit integers.

types:
  T: [numbers, bfloat16]
