extends: 11
changes: Accepts sequences.

types:
  V:
    add: [seq(all_ir3)]
