extends: 9
changes: TODO

inputs:
  - name: X
    differentiable: true
  - name: I
    differentiable: false
  - name: output_shape
    differentiable: false

outputs:
  - name: output
    differentiable: true
