category: comparison
summary: Tells which elements are not a number.
known_as: {pytorch: [isnan], numpy: [isnan], tensorflow: [is_nan]}
description: |
  An element gives true if it is a NaN of any sign and payload. The infinities are numbers, and give
  false.

types:
  T1: [floats]
  T2: [bool]

inputs:
  - name: X
    type: T1
    description: The values $x$, of any shape.

outputs:
  - name: Y
    type: T2
    shape: X.shape
    description: The answers, in the shape of `X`.

migrate:
  down_in_words: A NaN is neither greater than 0 nor less than 1, so test for that.
  down:
    - body: Y = Not(Or(Greater(X, like(0, X)), Less(X, like(1, X))))

instead:
  - opset: 13
    body: Y = Not(Equal(X, X))

draw:
  X:
    among: (inf - inf, inf, -inf, 0, 1.5, -2)

examples:
  - title: An infinity is a number
    inputs:
      X: {type: float, data: [1, .nan, .inf]}
    outputs:
      Y: {type: bool, data: [false, true, false]}
