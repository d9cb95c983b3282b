extends: 11
changes: Accepts bfloat16.

types:
  T3:
    add: [bfloat16]
