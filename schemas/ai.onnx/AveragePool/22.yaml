extends: 19
changes: TODO

types:
  T:
    add: [bfloat16]
