extends: 11
changes: TODO

types:
  V:
    add: [seq(all_ir3)]
