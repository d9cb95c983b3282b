extends: 12
changes: TODO

types:
  T:
    add: [bfloat16]
