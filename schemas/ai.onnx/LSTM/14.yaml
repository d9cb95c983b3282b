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

migrate:
  down_in_words: >-
    If `layout` is 1, drop it, and transpose the batch to the second axis before the node and back after it.
  down:
    - when: layout
      body: |
        x, h, c = (None if each is None else Transpose(each, perm=(1, 0, 2)) for each in (X, initial_h, initial_c))
        history, last_h, last_c = Self(x, W, R, B, sequence_lens, h, c, P)
        Y = Transpose(history, perm=(2, 0, 1, 3))
        Y_h = Transpose(last_h, perm=(1, 0, 2))
        Y_c = Transpose(last_c, perm=(1, 0, 2))

let:
  batch_first: layout != 0
