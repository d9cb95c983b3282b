extends: 9
changes: TODO

types:
  T:
    add: [bfloat16]
    remove: [integers]

inputs:
  - name: input
    differentiable: true

outputs:
  - name: output
    differentiable: true
