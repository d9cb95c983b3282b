extends: 1
changes: Use Mul and Add.
deprecated: true
function: null

migrate:
  up_in_words: Multiply by `scale`, and add `bias` along the channels.
  up:
    - body: |
        output = Add(Mul(input, like(scale, input)), like((((b,),) for b in bias), input))
