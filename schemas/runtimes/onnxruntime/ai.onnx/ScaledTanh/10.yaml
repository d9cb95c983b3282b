extends: 1
changes: Use Mul and Tanh.
deprecated: true
function: null

migrate:
  up_in_words: Multiply by `beta`, apply Tanh, and multiply by `alpha`.
  up:
    - body: |
        output = Mul(Tanh(Mul(input, like(beta, input))), like(alpha, input))
