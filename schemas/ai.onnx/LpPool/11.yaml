extends: 2
changes: Spells out that a stride is 1 unless it is given.

inputs:
  - name: X
    differentiable: true

outputs:
  - name: Y
    differentiable: true
