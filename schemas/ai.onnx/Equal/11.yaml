extends: 7
changes: Accepts floats and the remaining integer types.
description: |
  An element of the result is true where the elements $a$ of `A` and $b$ of `B` at its position have
  $a = b$. Floats are compared exactly: the two zeros are equal, and NaN equals nothing, not even
  itself.

types:
  T: [numbers, bool]

migrate:
  down_in_words: >-
    Cast other integers than int32 and int64 to int64. Floats are equal if neither is less, and neither is NaN.
  down:
    - when: surely(is_integer(A.dtype) and A.dtype not in (INT32, INT64))
      body: C = Self(Cast(A, to=INT64), Cast(B, to=INT64))
    - when: surely(A.dtype in (FLOAT16, FLOAT, DOUBLE))
      body: C = Not(Or(Or(Less(A, B), Greater(A, B)), Or(IsNaN(A), IsNaN(B))))

instead:
  # Rounding to float keeps every integer on its side of a small one.
  - when: >-
      is_integer(A.dtype)
      and any(surely(all(abs(each) < 2 ** 24 for each in side.extremes)) for side in (A, B))
    body: C = Self(Cast(A, to=FLOAT), Cast(B, to=FLOAT))

examples:
  add:
    - title: NaN is not equal to itself
      inputs:
        A: {type: float, data: [.nan, 0.0]}
        B: {type: float, data: [.nan, -0.0]}
      outputs:
        C: {type: bool, data: [false, true]}
