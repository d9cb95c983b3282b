extends: 9
changes:
  - note: Allows a negative `axis`.
    needed_when: default(axis, 0) < 0

inputs:
  - name: input
    differentiable: true
  - name: condition
    differentiable: false

outputs:
  - name: output
    differentiable: true
