extends: 1
use: migrate_consumed_inputs
changes: Accepts 32-bit and 64-bit integers, and drops `consumed_inputs`.
description: |
  Each element $a$ of `A` and the element $b$ at the same position of `B` give

  $$c = a / b$$

  A float divided by zero is an infinity, or NaN if it is itself zero or NaN.

  An integer quotient is rounded toward zero, not down, and has no defined value where $b = 0$.

types:
  T:
    add: [wide_integers]

outputs:
  - name: C
    value: (trunc_div(a, b) if is_integer(A.dtype) else a / b for a, b in pairs)

attributes:
  consumed_inputs: null

require:
  zero-divisor:
    that: not is_integer(B.dtype) or 0 not in B.value
    message: B holds a 0, and an integer divided by it has no defined value.
    severity: warning

examples:
  add:
    - title: Integers round toward zero
      inputs:
        A: {type: int64, data: [7, -7, 7]}
        B: {type: int64, data: [2, 2, -2]}
      outputs:
        C: {type: int64, data: [3, -3, -3]}
    - title: An integer is divided by zero
      inputs:
        A: {type: int64, shape: [2]}
        B: {type: int64, data: [1, 0]}
      breaks: zero-divisor
