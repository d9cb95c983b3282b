extends: 10
changes: TODO

types:
  T:
    add: [bfloat16]

inputs:
  - name: A
    differentiable: true
  - name: B
    differentiable: false

outputs:
  - name: C
    differentiable: true
