extends: 1
changes: Accepts integers, booleans, strings and complex numbers.

types:
  T: [all_ir3]
