extends: 1
changes: TODO

inputs:
  - name: X
    differentiable: true

outputs:
  - name: Y
    differentiable: true

attributes:
  consumed_inputs: null
