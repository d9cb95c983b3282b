extends: 13
changes: The exponent may be bfloat16.

types:
  T1:
    add: [bfloat16]
