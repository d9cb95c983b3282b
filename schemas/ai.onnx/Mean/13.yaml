extends: 8
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]

inputs:
  - name: data_0
    differentiable: true

outputs:
  - name: mean
    differentiable: true
