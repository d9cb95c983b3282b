extends: 1
changes: Use Mul.
deprecated: true
function: null

migrate:
  up:
    - body: |
        output = Mul(input, like(scale, input))
