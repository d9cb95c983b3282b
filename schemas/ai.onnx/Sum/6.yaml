extends: 1
changes: TODO

attributes:
  consumed_inputs: null
