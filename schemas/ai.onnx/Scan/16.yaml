extends: 11
changes: Accepts bfloat16.

types:
  V:
    add: [bfloat16]
