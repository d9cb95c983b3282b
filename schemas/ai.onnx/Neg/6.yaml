extends: 1
use: migrate_consumed_inputs
changes: Accepts signed integers, and drops `consumed_inputs`.

types:
  T:
    add: [signed]

attributes:
  consumed_inputs: null
