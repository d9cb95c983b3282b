extends: 13
changes: TODO

types:
  V:
    add: [bfloat16, seq(bfloat16), optional(all_ir4), optional(seq(all_ir4))]
