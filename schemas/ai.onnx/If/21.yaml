extends: 19
changes: TODO

types:
  V: [all_ir10, seq(all_ir10), optional(all_ir10), optional(seq(all_ir4))]
