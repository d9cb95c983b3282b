extends: 1
use: migrate_consumed_inputs
changes: Accepts all integer types, and drops `consumed_inputs`.

types:
  T:
    add: [integers]

attributes:
  consumed_inputs: null
