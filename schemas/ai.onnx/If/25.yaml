extends: 24
changes: Accepts 2-bit integers.

types:
  V: [all_ir13, seq(all_ir13), optional(all_ir13), optional(seq(all_ir4))]
