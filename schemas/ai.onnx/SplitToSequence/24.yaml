extends: 11
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]
  S:
    add: [seq(bfloat16)]
