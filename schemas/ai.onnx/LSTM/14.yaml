extends: 7
use: recurrent_layout
changes: Adds `layout`, to put the batch first.

inputs:
  - name: X
    differentiable: true
  - name: W
    differentiable: true
  - name: R
    differentiable: true
  - name: B
    differentiable: true
  - name: sequence_lens
    differentiable: false
  - name: initial_h
    differentiable: false
  - name: initial_c
    shape: (batch, directions, width) if layout else (directions, batch, width)
    differentiable: false
  - name: P
    differentiable: true

outputs:
  - name: Y
    differentiable: true
  - name: Y_h
    differentiable: true
  - name: Y_c
    differentiable: true
