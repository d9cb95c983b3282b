extends: 18
changes: TODO

types:
  T:
    remove: [wide_integers]
