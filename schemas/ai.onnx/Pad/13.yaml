extends: 11
changes: TODO

types:
  T: [all_ir4]

inputs:
  - name: data
    differentiable: true
  - name: pads
    differentiable: false
  - name: constant_value
    differentiable: false

outputs:
  - name: output
    differentiable: true
