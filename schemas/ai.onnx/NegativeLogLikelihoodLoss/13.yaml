extends: 12
changes: TODO

inputs:
  - name: input
    differentiable: true
  - name: target
    differentiable: false
  - name: weight
    differentiable: false

outputs:
  - name: loss
    differentiable: true
