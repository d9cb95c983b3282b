extends: 11
changes: Accepts integers.

types:
  T:
    add: [integers]
