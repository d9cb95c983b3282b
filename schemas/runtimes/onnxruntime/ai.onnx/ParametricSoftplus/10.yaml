extends: 1
changes: Use Mul and Softplus.
deprecated: true
function: null

migrate:
  up:
    - body: |
        Y = Mul(Softplus(Mul(X, like(beta, X))), like(alpha, X))
