extends: 24
changes: TODO

types:
  V: [all_ir13, seq(all_ir13), optional(all_ir13), optional(seq(all_ir4))]
