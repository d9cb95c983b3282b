extends: 1
use: migrate_consumed_inputs
changes: Accepts 32-bit and 64-bit integers, and drops `consumed_inputs`.

types:
  T:
    add: [wide_integers]

attributes:
  consumed_inputs: null
