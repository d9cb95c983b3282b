extends: 14
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]
