extends: 7
changes: Accepts int32, int64, uint32 and uint64.

types:
  T:
    add: [wide_integers]

inputs:
  - name: X
    differentiable: true
  - name: slope
    differentiable: true

outputs:
  - name: Y
    differentiable: true
