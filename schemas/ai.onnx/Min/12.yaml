extends: 8
changes: TODO

types:
  T:
    add: [integers]
