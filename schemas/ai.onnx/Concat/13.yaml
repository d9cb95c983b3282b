extends: 11
changes: Accepts bfloat16.

types:
  T:
    add: [bfloat16]

inputs:
  - name: inputs
    differentiable: true

outputs:
  - name: concat_result
    differentiable: true
