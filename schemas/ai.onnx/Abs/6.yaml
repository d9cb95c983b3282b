extends: 1
changes: TODO

types:
  T:
    add: [integers]

attributes:
  consumed_inputs: null
