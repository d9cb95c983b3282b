extends: 18
changes: No longer accepts integers.
description: |
  Elements $x_i$ whose positions differ only on the reduced axes become one value:

  $$y = \ln \sum_i e^{x_i}$$

  With no elements, $y$ is $-\infty$.

types:
  T:
    remove: [wide_integers]

migrate:
  up_in_words: Keep the node, if its data are floats.
  up:
    - when: is_integer(data.dtype)
      impossible: From opset 28 it takes no integers, whose rounding was never specified.
