extends: 11
changes: Accepts bfloat16, and spells out how the bounds are clamped.

types:
  T:
    add: [bfloat16]

inputs:
  - name: data
    differentiable: true
  - name: starts
    differentiable: false
  - name: ends
    differentiable: false
  - name: axes
    differentiable: false
  - name: steps
    differentiable: false

outputs:
  - name: output
    differentiable: true
