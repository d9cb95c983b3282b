extends: 19
changes: Accepts 4-bit integers.

types:
  V: [all_ir10, seq(all_ir10), optional(all_ir10), optional(seq(all_ir4))]
