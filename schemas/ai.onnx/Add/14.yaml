extends: 13
changes: TODO

types:
  T: [numbers, bfloat16]
