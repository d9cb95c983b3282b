extends: 24
changes: TODO

types:
  T: [all_ir13]
