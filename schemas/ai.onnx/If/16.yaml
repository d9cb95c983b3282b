extends: 13
changes: Accepts optionals and bfloat16.

types:
  V:
    add: [bfloat16, seq(bfloat16), optional(all_ir4), optional(seq(all_ir4))]
