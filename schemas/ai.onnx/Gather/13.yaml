extends: 11
changes: TODO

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
