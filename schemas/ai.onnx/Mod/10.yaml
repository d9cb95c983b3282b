category: arithmetic
summary: Gives the remainder of a division element by element.
known_as:
  pytorch: [remainder, fmod]
  numpy: [mod, remainder, fmod]
  tensorflow: [floormod, truncatemod]
description: |
  Each element $a$ of `A` and the element $b$ at the same position of `B` give

  $$c = a - q \, b$$

  where $q$ is $a / b$ rounded to an integer in the way that `fmod` selects. The two ways differ only
  where $a$ and $b$ have opposite signs.

  Floats need `fmod` set to 1. The result for $b = 0$ depends on the platform.

types:
  T: [numbers]

inputs:
  - name: A
    type: T
    description: The dividends $a$.
  - name: B
    type: T
    description: The divisors $b$.

outputs:
  - name: C
    type: T
    shape: broadcast(A.shape, B.shape)
    value: truncated if fmod else floored
    description: The remainders, in the shape to which `A` and `B` broadcast as in NumPy.

attributes:
  fmod:
    type: int
    default: 0
    description: How the quotient $q$ is rounded.
    values:
      0: Down, so the remainder has the sign of the divisor, like Python's `%`.
      1: Toward zero, so the remainder has the sign of the dividend, like C's `fmod`.

let:
  floored: (a % b for a, b in paired(A, B))
  truncated: (a % abs(b) if a >= 0 else -(-a % abs(b)) for a, b in paired(A, B))

require:
  floats-need-fmod:
    that: fmod or is_integer(A.dtype)
    message: The remainder of {A.dtype} values needs fmod=1.
    hint: set fmod=1 for the sign of the dividend, or use opset 28 for that of the divisor.
  zero-divisor:
    that: not is_integer(B.dtype) or 0 not in B.value
    message: B holds a 0, and an integer divided by it has no defined value.
    severity: warning

migrate:
  down_in_words: >-
    Subtract the divisor times the whole quotient, in int64. Without `fmod`, add the divisor where the signs differ.
  down:
    - when: not is_integer(A.dtype) or A.dtype == UINT64
      impossible: Before opset 10 a remainder must come from a quotient, which is exact only in int64.
    - body: |
        a, b = (each if A.dtype == INT64 else Cast(each, to=INT64) for each in (A, B))
        rest = Sub(a, Mul(Div(a, b), b))
        if not fmod:
            is_opposite = Less(Mul(Cast(rest, to=FLOAT), Cast(b, to=FLOAT)), const(0.0))
            rest = Add(rest, Mul(Cast(is_opposite, to=INT64), b))
        C = rest if A.dtype == INT64 else like(rest, A)

casting:
  role: computes
  bounds:
    C: (sign * b for b in B.extremes for sign in (-1, 1))

draw:
  B:
    among: (i if is_integer(B.dtype) else i * 0.25 for i in range(-12, 13) if i != 0)

examples:
  - title: The sign of the divisor
    inputs:
      A: {type: int64, data: [7, -7, 7, -7]}
      B: {type: int64, data: [3, 3, -3, -3]}
    outputs:
      C: {type: int64, data: [1, 2, -2, -1]}
  - title: The sign of the dividend
    attributes: {fmod: 1}
    inputs:
      A: {type: float, data: [7.5, -7.5, 7.5, -7.5]}
      B: {type: float, data: [3, 3, -3, -3]}
    outputs:
      C: {type: float, data: [1.5, -1.5, 1.5, -1.5]}
  - title: Floats need fmod
    inputs:
      A: {type: float, shape: [3]}
      B: {type: float, shape: [3]}
    breaks: floats-need-fmod
  - title: An integer is divided by zero
    inputs:
      A: {type: int64, shape: [2]}
      B: {type: int64, data: [1, 0]}
    breaks: zero-divisor
