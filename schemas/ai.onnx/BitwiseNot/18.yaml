category: logic
summary: Flips every bit of each integer.
known_as: {pytorch: [bitwise_not], numpy: [invert, bitwise_not], tensorflow: [invert]}
description: |
  An unsigned element $x$ of $n$ bits becomes $2^n - 1 - x$. A signed one, being in two's complement,
  becomes $-1 - x$.

types:
  T: [integers]

inputs:
  - name: X
    type: T
    differentiable: false
    description: The bit patterns $x$, of any shape.

outputs:
  - name: Y
    type: T
    shape: X.shape
    differentiable: false
    description: The flipped patterns, in the shape of `X`.

migrate:
  down_in_words: Subtract the input from -1, in int64.
  down:
    - body: Y = like(Sub(const(-1), Cast(X, to=INT64)), X)

casting: {role: computes}

examples:
  - title: Unsigned bytes
    inputs:
      X: {type: uint8, data: [0, 1, 240]}
    outputs:
      Y: {type: uint8, data: [255, 254, 15]}
  - title: Signed integers
    inputs:
      X: {type: int32, data: [0, 5, -1]}
    outputs:
      Y: {type: int32, data: [-1, -6, 0]}
