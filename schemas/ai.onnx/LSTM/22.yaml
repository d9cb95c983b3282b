extends: 14
changes: TODO

types:
  T:
    add: [bfloat16]
