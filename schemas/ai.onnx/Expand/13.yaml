extends: 8
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]

inputs:
  - name: input
    differentiable: true
  - name: shape
    differentiable: false

outputs:
  - name: output
    differentiable: true
