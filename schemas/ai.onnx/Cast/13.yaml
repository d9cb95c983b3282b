extends: 9
changes: Accepts bfloat16, and spells out what becomes of numbers that the target type cannot hold.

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
