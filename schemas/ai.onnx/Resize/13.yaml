extends: 11
changes: TODO

types:
  T1:
    add: [bfloat16]

inputs:
  - name: X
    differentiable: true
  - name: roi
    optional: true
    differentiable: false
  - name: scales
    optional: true
    differentiable: false
  - name: sizes
    differentiable: false

outputs:
  - name: Y
    differentiable: true
