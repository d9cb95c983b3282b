extends: 11
changes: TODO

types:
  T:
    add: [bfloat16]
  S:
    add: [seq(bfloat16)]
