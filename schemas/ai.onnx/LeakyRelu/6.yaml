extends: 1
use: migrate_consumed_inputs
changes: Drops `consumed_inputs`.

inputs:
  - name: X
    differentiable: true

outputs:
  - name: Y
    differentiable: true

attributes:
  consumed_inputs: null
