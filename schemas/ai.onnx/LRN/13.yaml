extends: 1
changes: TODO

types:
  T:
    add: [bfloat16]

inputs:
  - name: X
    differentiable: true

outputs:
  - name: Y
    differentiable: true
