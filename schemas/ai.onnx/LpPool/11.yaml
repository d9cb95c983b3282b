extends: 2
changes: Spells out that a stride is 1 unless it is given, and the size that `auto_pad` gives with a stride.

inputs:
  - name: X
    differentiable: true

outputs:
  - name: Y
    differentiable: true
