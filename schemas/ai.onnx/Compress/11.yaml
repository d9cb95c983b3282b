extends: 9
changes: TODO

inputs:
  - name: input
    differentiable: true
  - name: condition
    differentiable: false

outputs:
  - name: output
    differentiable: true
