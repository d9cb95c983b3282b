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
  down_in_words: Cast bfloat16 to float first.
  down:
    - when: surely(X.dtype == BFLOAT16)
      set:
        X: Cast(X, to=FLOAT)
