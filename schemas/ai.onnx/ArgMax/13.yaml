extends: 12
changes: TODO

types:
  T:
    add: [bfloat16]

inputs:
  - name: data
    differentiable: false

outputs:
  - name: reduced
    differentiable: false
