extends: 11
changes: Accepts complex numbers, bfloat16, bool and string.

types:
  T: [all_ir4]

inputs:
  - name: data
    differentiable: true
  - name: pads
    differentiable: false
  - name: constant_value
    differentiable: false
    description: >-
      The one element that the mode `constant` fills in. Without it: zero, false or an empty string.

outputs:
  - name: output
    differentiable: true
