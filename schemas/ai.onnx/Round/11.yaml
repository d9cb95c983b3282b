category: math
summary: Rounds each element to the nearest whole number, with ties to even.
known_as: {pytorch: [round], numpy: [round, rint], tensorflow: [round, rint]}
description: |
  Each element $x$ becomes the whole number $y$ that lies closest to it. Halfway between two, the even one
  wins, so 0.5 gives 0 and 1.5 gives 2.

  The result keeps the floating-point type. Infinities, NaN and both zeros pass through.

types:
  T: [floats]

inputs:
  - name: X
    type: T
    differentiable: false
    description: The values $x$, of any shape.

outputs:
  - name: Y
    type: T
    shape: X.shape
    value: >-
      (2 * floor(x / 2 + 0.5) if x - floor(x) == 0.5 else floor(x) + (x - floor(x) > 0.5) for x in X.value)
    differentiable: false
    description: The values $y$, in the shape of `X`.

migrate:
  down_in_words: Take the Floor, and add 1 where the fraction is over a half, or is a half and the floor is odd.
  down:
    - body: |
        half = like(0.5, X)
        below = Floor(X)
        fraction = Sub(X, below)
        halved = Mul(below, half)
        is_odd = Greater(halved, Floor(halved))
        goes_up = Or(Greater(fraction, half), And(is_odd, Not(Less(fraction, half))))
        rounded = Sub(below, Sub(like(0, X), like(goes_up, X)))
        # That is the result, but for a number that goes up to -0. Ceil gives its sign.
        Y = Ceil(Min(X, rounded))

examples:
  - title: Ties go to the even neighbour
    inputs:
      X: {type: float, data: [0.5, 1.5, 2.6, -2.5]}
    outputs:
      Y: {type: float, data: [0, 2, 3, -2]}
