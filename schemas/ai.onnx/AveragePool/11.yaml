extends: 10
changes: TODO

inputs:
  - name: X
    differentiable: true

outputs:
  - name: Y
    differentiable: true
