# LpPool and GlobalLpPool, when `p` becomes an integer.
parameters:
  p: The attribute that holds the exponent.

migrate:
  up_in_words: Write `p` as an integer.
  up:
    - when: floor(p) != p
      impossible: From opset 2 on p is an integer, but here it is {p}.
    - when: given(p)
      set: {p: floor(p)}
  down_in_words: Write `p` as a float.
  down:
    - when: given(p)
      set: {p: p * 1.0}
