extends: 12
changes: TODO

types:
  T:
    add: [bfloat16]

inputs:
  - name: input
    differentiable: true
  - name: min
    differentiable: false
  - name: max
    differentiable: false

outputs:
  - name: output
    differentiable: true
