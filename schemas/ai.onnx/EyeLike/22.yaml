extends: 9
changes: Accepts bfloat16.

types:
  T1:
    add: [bfloat16]
  T2:
    add: [bfloat16]
