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
  alpha:
    default: 1.6732632
  gamma:
    default: 1.050701
