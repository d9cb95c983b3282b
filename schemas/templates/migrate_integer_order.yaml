# Less and Greater, when they first take integers.
parameters:
  A: The first input.
  B: The second input.

migrate:
  down_in_words: >-
    Cast integers to double, and compare those. For int64, let the sign of the difference decide where the doubles are
    equal.
  down:
    - when: surely(is_integer(A.dtype) and bits(A.dtype) < 64)
      body: C = Self(Cast(A, to=DOUBLE), Cast(B, to=DOUBLE))
    - when: surely(A.dtype == INT64)
      body: |
        # Integers that round to one double are so close that their difference cannot overflow.
        a = Cast(A, to=DOUBLE)
        b = Cast(B, to=DOUBLE)
        by_difference = Self(Cast(Sub(A, B), to=FLOAT), const(0.0))
        C = Or(Self(a, b), And(Not(Self(b, a)), by_difference))
