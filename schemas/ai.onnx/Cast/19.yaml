extends: 13
changes: Accepts the four signed 8-bit float types, and adds `saturate` for conversions to them.
description: |
  Each element becomes the value of the type `to` that stands for it:

  | to | result |
  |---|---|
  | a float type | The nearest value, the even one in a tie, or an infinity if the number is too large. |
  | an integer type, from a float | The number without its fraction. It is undefined if that does not fit. |
  | an integer type, from an integer | The low bits, read in two's complement: 200 becomes -56 in int8. |
  | bool | False for a zero of either sign, and true for all else, NaN included. |

  As a source, false counts as 0 and true as 1.

  A number becomes a string in plain decimal notation. A string is read as a decimal number, with or
  without an exponent, or as `INF`, `+INF`, `-INF` or `NaN` in any letter case. Other text has no
  defined result, and neither has text with a fraction when the target is an integer type.

  The signed 8-bit float types round to the nearest value, and a tie to the even one. NaN stays NaN,
  and the `fnuz` types turn $-0$ into 0. With `saturate`, a number that is too large once rounded becomes the
  largest finite value of its sign; without, it becomes an infinity in float8e5m2 and NaN in the others. An
  infinity counts as too large, except that it always becomes NaN in the two `fnuz` types.

types:
  T1:
    add: [float8s]
  T2:
    add: [float8s]

attributes:
  saturate:
    type: int
    default: 1
    flag: true
    description: If not 0, a number too large for an 8-bit float type becomes that type's largest, with its sign.

migrate:
  down_in_words: Drop `saturate`. The types that this version added cannot go down.
  down:
    - set: {saturate: null}

draw:
  to:
    among: (17, 18, 19, 20) if not saturate else None
