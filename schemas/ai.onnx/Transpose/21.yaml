extends: 13
changes: TODO

types:
  T: [all_ir10]
