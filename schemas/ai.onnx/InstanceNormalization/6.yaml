extends: 1
changes: TODO

inputs:
  - name: input
    differentiable: true
  - name: scale
    differentiable: true
  - name: B
    differentiable: true

outputs:
  - name: output
    differentiable: true

attributes:
  consumed_inputs: null
