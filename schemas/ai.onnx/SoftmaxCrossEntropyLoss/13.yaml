extends: 12
changes: TODO

types:
  T:
    add: [bfloat16]

inputs:
  - name: scores
    differentiable: true
  - name: labels
    differentiable: false
  - name: weights
    differentiable: false

outputs:
  - name: output
    differentiable: true
  - name: log_prob
    differentiable: true
