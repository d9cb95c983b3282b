extends: 7
changes: TODO

inputs:
  - name: X
    differentiable: true
  - name: W
    differentiable: true
  - name: R
    differentiable: true
  - name: B
    differentiable: true
  - name: sequence_lens
    differentiable: false
  - name: initial_h
    differentiable: false

outputs:
  - name: Y
    differentiable: true
  - name: Y_h
    differentiable: true

attributes:
  layout:
    type: int
    default: 0
    description: TODO
