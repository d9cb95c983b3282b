extends: 1
changes: >-
  Spells out the defaults of `strides` and `dilations`, and the size that `auto_pad` gives with a stride.

inputs:
  - name: X
    differentiable: true
  - name: W
    differentiable: true
  - name: B
    differentiable: true

outputs:
  - name: Y
    differentiable: true
