extends: 1
changes: Use Mul and Add.
deprecated: true
function: null

migrate:
  up_in_words: Multiply by `alpha`, and add `beta`.
  up:
    - body: |
        Y = Add(Mul(X, like(alpha, X)), like(beta, X))
