extends: 11
changes: Accepts bfloat16 and float16.

types:
  T:
    add: [bfloat16, float16]
