extends: 15
changes: TODO

types:
  V: [all_ir14, seq(all_ir14)]
  O: [optional(all_ir14), optional(seq(all_ir14))]
