extends: 7
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]
