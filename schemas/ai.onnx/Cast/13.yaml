extends: 9
changes: TODO

types:
  T1:
    add: [bfloat16]
  T2:
    add: [bfloat16]

inputs:
  - name: input
    differentiable: true

outputs:
  - name: output
    differentiable: true
