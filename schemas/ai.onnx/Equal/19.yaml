extends: 13
changes: Accepts string.

types:
  T:
    add: [string]
