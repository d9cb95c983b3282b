extends: 11
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]

inputs:
  - name: A
    differentiable: false
  - name: B
    differentiable: false

outputs:
  - name: C
    differentiable: false
