extends: 9
changes: Allows a negative `axis`.

inputs:
  - name: input
    differentiable: true
  - name: condition
    differentiable: false

outputs:
  - name: output
    differentiable: true
