extends: 1
changes: TODO

types:
  T: [all_ir3]
