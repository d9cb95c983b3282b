extends: 13
changes: Accepts strings.
description: |
  An element of the result is true where the elements $a$ of `A` and $b$ of `B` at its position have
  $a = b$. Floats are compared exactly: the two zeros are equal, and NaN equals nothing, not even
  itself. Strings are equal if their bytes are.

types:
  T:
    add: [string]
