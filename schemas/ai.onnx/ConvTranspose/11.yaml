extends: 1
changes: TODO

inputs:
  - name: X
    differentiable: true
  - name: W
    differentiable: true
  - name: B
    differentiable: true

outputs:
  - name: Y
    differentiable: true
