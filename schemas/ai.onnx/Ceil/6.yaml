extends: 1
use: migrate_consumed_inputs
changes: Drops `consumed_inputs`.

attributes:
  consumed_inputs: null

instead:
  - body: Y = Neg(Floor(Neg(X)))
