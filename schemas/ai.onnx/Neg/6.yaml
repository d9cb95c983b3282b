extends: 1
changes: Accepts signed integers, and drops `consumed_inputs`.

types:
  T:
    add: [signed]

attributes:
  consumed_inputs: null
