extends: 1
changes: >-
  `p` is an integer.

inputs:
  - name: X
    differentiable: true

outputs:
  - name: Y
    differentiable: true

attributes:
  p:
    type: int
    default: 2
