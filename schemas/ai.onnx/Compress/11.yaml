extends: 9
use: migrate_negative_axis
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

attributes:
  axis:
    description: The axis along which slices are selected. A negative one counts from the last.
