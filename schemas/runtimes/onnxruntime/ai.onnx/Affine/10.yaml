extends: 1
changes: Use Mul and Add.
deprecated: true
function: null

migrate:
  up:
    - body: |
        Y = Add(Mul(X, like(alpha, X)), like(beta, X))
