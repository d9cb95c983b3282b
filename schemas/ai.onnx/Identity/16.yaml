extends: 14
changes: TODO

types:
  V:
    add: [optional(all_ir3), optional(seq(all_ir3))]
