extends: 7
changes: TODO

types:
  T: [numbers, bool]
