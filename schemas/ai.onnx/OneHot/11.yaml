extends: 9
changes: TODO

inputs:
  - name: indices
    differentiable: false
  - name: depth
    differentiable: false
  - name: values
    differentiable: false

outputs:
  - name: output
    differentiable: false
