extends: 1
changes: Use Mul.
deprecated: true
function: null

migrate:
  up_in_words: Multiply by `scale`.
  up:
    - body: |
        output = Mul(input, like(scale, input))
