extends: 7
use: [recurrent_layout, migrate_recurrent_layout]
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

outputs:
  - name: Y
    differentiable: true
  - name: Y_h
    differentiable: true

let:
  batch_first: layout != 0
