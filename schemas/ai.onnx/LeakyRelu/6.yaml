extends: 1
changes: Drops `consumed_inputs`.

inputs:
  - name: X
    differentiable: true

outputs:
  - name: Y
    differentiable: true

attributes:
  consumed_inputs: null
