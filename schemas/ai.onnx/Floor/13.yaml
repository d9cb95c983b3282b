extends: 6
changes: TODO

types:
  T:
    add: [bfloat16]

inputs:
  - name: X
    differentiable: false

outputs:
  - name: Y
    differentiable: false
