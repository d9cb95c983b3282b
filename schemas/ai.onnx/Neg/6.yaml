extends: 1
changes: TODO

types:
  T:
    add: [signed]

attributes:
  consumed_inputs: null
