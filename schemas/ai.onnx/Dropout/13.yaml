extends: 12
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]

inputs:
  - name: data
    differentiable: true
  - name: ratio
    differentiable: false
  - name: training_mode
    differentiable: false

outputs:
  - name: output
    differentiable: true
  - name: mask
    differentiable: false
