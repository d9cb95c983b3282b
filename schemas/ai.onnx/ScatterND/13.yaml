extends: 11
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]

inputs:
  - name: data
    differentiable: true
  - name: indices
    differentiable: false
  - name: updates
    differentiable: true

outputs:
  - name: output
    differentiable: true
