extends: 11
changes: Accepts bfloat16.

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
