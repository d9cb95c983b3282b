extends: 16
changes: Accepts bfloat16.

types:
  T1:
    add: [bfloat16]
