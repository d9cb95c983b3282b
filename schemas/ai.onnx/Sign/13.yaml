extends: 9
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]

inputs:
  - name: input
    differentiable: false

outputs:
  - name: output
    differentiable: false
