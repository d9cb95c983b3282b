extends: 7
changes: Accepts integers.

types:
  T:
    add: [integers]
