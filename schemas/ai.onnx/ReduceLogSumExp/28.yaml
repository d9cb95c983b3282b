extends: 18
changes: No longer accepts integers.

types:
  T:
    remove: [wide_integers]
