extends: 7
changes: Accepts floats and the remaining integer types.
description: |
  An element of the result is true where the elements $a$ of `A` and $b$ of `B` at its position have
  $a = b$. Floats are compared exactly: the two zeros are equal, and NaN equals nothing, not even
  itself.

types:
  T: [numbers, bool]

examples:
  add:
    - title: NaN is not equal to itself
      inputs:
        A: {type: float, data: [.nan, 0.0]}
        B: {type: float, data: [.nan, -0.0]}
      outputs:
        C: {type: bool, data: [false, true]}
