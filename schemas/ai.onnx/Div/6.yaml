extends: 1
changes: TODO

types:
  T:
    add: [wide_integers]

attributes:
  consumed_inputs: null
