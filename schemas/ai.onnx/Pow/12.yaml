extends: 7
changes: The base may be int32 or int64, and the exponent has a numeric type of its own.
description: |
  Each element $x$ of `X` and the element $y$ at the same position of `Y` give

  $$z = x^y$$

  Any base to the power 0 is 1. A finite negative float to a fractional power is NaN.

  The two inputs may differ in type. The result has that of the base. For an integer base, runtimes cut a
  fraction off toward zero.

types:
  T:
    add: [int32, int64]
  T1: [numbers]

inputs:
  - name: Y
    type: T1

migrate:
  down_in_words: >-
    Give both operands one float type: write a constant exponent in the type of `X`, or else cast both to double and
    the result back.
  down:
    - when: surely(X.dtype == Y.dtype and not is_integer(X.dtype))
      unchanged: Both have one float type.
    - when: surely(not is_integer(X.dtype) and all(cast(y, X.dtype) == y for y in Y.value))
      set:
        Y: const(Y.value, X.dtype, Y.shape)
    - when: X.dtype == INT64
      impossible: Before opset 12 Pow takes only floats, and none holds every int64.
    - body: Z = like(Pow(Cast(X, to=DOUBLE), Cast(Y, to=DOUBLE)), X)

examples:
  add:
    - title: An integer exponent for a float base
      inputs:
        X: {type: float, data: [1.5, -2]}
        Y: {type: int64, data: 2}
      outputs:
        Z: {type: float, data: [2.25, 4]}
