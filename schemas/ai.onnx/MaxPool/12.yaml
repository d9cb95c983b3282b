extends: 11
changes: Accepts int8 and uint8.

types:
  T:
    add: [int8, uint8]

inputs:
  - name: X
    differentiable: true

outputs:
  - name: Y
    differentiable: true
  - name: Indices
    differentiable: false

migrate:
  down_in_words: Cast integers to float, and cast the result back.
  down:
    - when: surely(is_integer(X.dtype))
      body: |
        largest, Indices = Self(Cast(X, to=FLOAT))
        Y = like(largest, X)
