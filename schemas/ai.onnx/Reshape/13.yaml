extends: 5
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]

inputs:
  - name: data
    differentiable: true
  - name: shape
    differentiable: false

outputs:
  - name: reshaped
    differentiable: true
