extends: 7
changes: TODO

types:
  T:
    add: [integers]
