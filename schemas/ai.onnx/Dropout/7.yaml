extends: 6
changes: TODO

attributes:
  is_test: null
