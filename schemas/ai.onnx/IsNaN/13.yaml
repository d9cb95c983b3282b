extends: 9
changes: Accepts bfloat16.

types:
  T1:
    add: [bfloat16]

inputs:
  - name: X
    differentiable: false

outputs:
  - name: Y
    differentiable: false

migrate:
  down:
    - when: surely(X.dtype == BFLOAT16)
      set:
        X: Cast(X, to=FLOAT)
