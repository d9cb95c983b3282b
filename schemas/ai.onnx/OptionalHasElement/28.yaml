extends: 18
changes: TODO

types:
  O: [all_ir14, seq(all_ir14), optional(all_ir14), optional(seq(all_ir14))]
