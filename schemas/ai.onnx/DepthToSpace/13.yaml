extends: 11
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]

inputs:
  - name: input
    differentiable: true

outputs:
  - name: output
    differentiable: true
