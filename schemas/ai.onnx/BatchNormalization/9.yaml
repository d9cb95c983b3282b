extends: 7
changes: TODO

inputs:
  - name: X
    differentiable: true
  - name: scale
    differentiable: true
  - name: B
    differentiable: true
  - name: mean
    differentiable: true
  - name: var
    differentiable: true

outputs:
  - name: Y
    differentiable: true
  - name: mean
    differentiable: false
  - name: var
    differentiable: false
  - name: saved_mean
    differentiable: false
  - name: saved_var
    differentiable: false

attributes:
  spatial: null
