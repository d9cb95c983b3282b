extends: 1
changes: Use Mul and Softplus.
deprecated: true
function: null

migrate:
  up_in_words: Multiply by `beta`, apply Softplus, and multiply by `alpha`.
  up:
    - body: |
        Y = Mul(Softplus(Mul(X, like(beta, X))), like(alpha, X))
