# LpPool and GlobalLpPool, when `p` becomes an integer.
parameters:
  p: The attribute that holds the exponent.

migrate:
  up:
    - when: floor(p) != p
      impossible: From opset 2 on p is an integer, but here it is {p}.
    - when: given(p)
      set: {p: floor(p)}
  down:
    - when: given(p)
      set: {p: p * 1.0}
