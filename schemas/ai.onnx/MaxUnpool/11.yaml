extends: 9
changes: Spells out that a stride is 1 unless it is given.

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
