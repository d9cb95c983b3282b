extends: 8
changes: Accepts integers.

types:
  T:
    add: [integers]
