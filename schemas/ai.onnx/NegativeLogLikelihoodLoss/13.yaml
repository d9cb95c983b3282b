extends: 12
changes: Changes nothing but the operators that its body is written with.

inputs:
  - name: input
    differentiable: true
  - name: target
    differentiable: false
  - name: weight
    differentiable: false

outputs:
  - name: loss
    differentiable: true
