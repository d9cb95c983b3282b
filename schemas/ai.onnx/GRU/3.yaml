extends: 1
changes:
  - note: Mends the spelling of the default direction.
    alters_result_when: "False"
  - Adds `linear_before_reset`, and makes `Y_h` optional.

outputs:
  - name: Y_h
    optional: true

attributes:
  direction:
    default: forward
    values:
      foward: null
  linear_before_reset:
    type: int
    default: 0
    flag: true
    description: >-
      Unless it is 0, the reset gate applies after the weights, as in PyTorch:
      $n = g(W_n x_t + b_n + r \odot (R_n h_{t-1} + b'_n))$.

migrate:
  up_in_words: Keep the node, and drop a `direction` that is spelled `foward`.
  up:
    - when: direction == "foward"
      set: {direction: null}
  down_in_words: Drop `linear_before_reset`, which must be 0.
  down:
    - when: linear_before_reset
      impossible: Before opset 3 the reset gate always comes before the product with R.
    - when: not given(direction) and not given(linear_before_reset)
      unchanged: Both defaults mean forward.
