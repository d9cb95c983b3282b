extends: 1
changes: Use Mul and Add.
deprecated: true
function: null

migrate:
  up:
    - body: |
        output = Add(Mul(input, like(scale, input)), like((((b,),) for b in bias), input))
