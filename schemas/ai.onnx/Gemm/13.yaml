extends: 11
changes: TODO

types:
  T:
    add: [bfloat16]

inputs:
  - name: A
    differentiable: true
  - name: B
    differentiable: true
  - name: C
    differentiable: true

outputs:
  - name: Y
    differentiable: true
