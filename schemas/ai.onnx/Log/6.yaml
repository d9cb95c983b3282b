extends: 1
changes: Drops `consumed_inputs`.

attributes:
  consumed_inputs: null
