extends: 11
changes: TODO

types:
  T:
    add: [bfloat16]

inputs:
  - name: input
    differentiable: true

outputs:
  - name: output
    differentiable: true

attributes:
  axis:
    default: -1
