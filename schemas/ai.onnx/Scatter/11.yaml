extends: 9
changes: TODO
deprecated: true

inputs:
  - name: data
    differentiable: true
  - name: indices
    differentiable: false
  - name: updates
    differentiable: true

outputs:
  - name: output
    differentiable: true
