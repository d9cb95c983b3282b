extends: 1
changes: Use Mul and Tanh.
deprecated: true
function: null

migrate:
  up:
    - body: |
        output = Mul(Tanh(Mul(input, like(beta, input))), like(alpha, input))
