extends: 12
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]

inputs:
  - name: data
    differentiable: true
  - name: indices
    differentiable: false

outputs:
  - name: output
    differentiable: true
