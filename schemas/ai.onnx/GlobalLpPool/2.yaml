extends: 1
use: migrate_whole_power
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
