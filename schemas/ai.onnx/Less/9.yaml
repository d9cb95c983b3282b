extends: 7
use: migrate_integer_order
changes: Accepts integers.

types:
  T:
    add: [integers]

instead:
  # Rounding to float keeps every integer on its side of a small one.
  - when: >-
      is_integer(A.dtype)
      and any(surely(all(abs(each) < 2 ** 24 for each in side.extremes)) for side in (A, B))
    body: C = Self(Cast(A, to=FLOAT), Cast(B, to=FLOAT))
