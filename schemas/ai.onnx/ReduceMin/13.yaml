extends: 12
changes: TODO

types:
  T:
    add: [bfloat16]

inputs:
  - name: data
    differentiable: true

outputs:
  - name: reduced
    differentiable: true
