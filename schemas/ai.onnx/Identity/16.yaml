extends: 14
changes: Accepts optional tensors and optional sequences.

types:
  V:
    add: [optional(all_ir3), optional(seq(all_ir3))]
