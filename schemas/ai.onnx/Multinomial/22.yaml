extends: 7
changes: Accepts bfloat16.

types:
  T1:
    add: [bfloat16]
