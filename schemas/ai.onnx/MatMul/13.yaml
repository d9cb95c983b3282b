extends: 9
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]

inputs:
  - name: A
    differentiable: true
  - name: B
    differentiable: true

outputs:
  - name: Y
    differentiable: true
