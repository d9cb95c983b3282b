extends: 12
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]

inputs:
  - name: data
    differentiable: false

outputs:
  - name: reduced
    differentiable: false
