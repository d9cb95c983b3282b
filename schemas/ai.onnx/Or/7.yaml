extends: 1
changes: TODO

inputs:
  - name: A
    differentiable: false
  - name: B
    differentiable: false

outputs:
  - name: C
    differentiable: false

attributes:
  axis: null
  broadcast: null
