category: comparison
summary: Tells which elements are infinite.
known_as:
  pytorch: [isinf, isposinf, isneginf]
  numpy: [isinf, isposinf, isneginf]
  tensorflow: [is_inf]
description: |
  An element gives true if it is an infinity of a sign that the attributes select. NaN is not infinite,
  and gives false.

types:
  T1: [double, float]
  T2: [bool]

inputs:
  - name: X
    type: T1
    differentiable: false
    description: The values $x$, of any shape.

outputs:
  - name: Y
    type: T2
    shape: X.shape
    differentiable: false
    description: The answers, in the shape of `X`.

attributes:
  detect_negative:
    type: int
    default: 1
    flag: true
    description: If 0, $-\infty$ gives false.
  detect_positive:
    type: int
    default: 1
    flag: true
    description: If 0, $+\infty$ gives false.

migrate:
  down_in_words: Test whether the input lies beyond the largest finite number of its type.
  down:
    - body: |
        largest = 1.7976931348623157e308 if X.dtype == DOUBLE else 3.4028234663852886e38
        above = Greater(X, like(largest if detect_positive else inf, X))
        Y = Or(above, Less(X, like(-largest if detect_negative else -inf, X)))

draw:
  X:
    among: (inf - inf, inf, -inf, 0, 1.5, -2)

examples:
  - title: Only the positive infinity
    attributes: {detect_negative: 0}
    inputs:
      X: {type: float, data: [-.inf, 1, .inf, .nan]}
    outputs:
      Y: {type: bool, data: [false, false, true, false]}
