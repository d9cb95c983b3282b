extends: 19
changes: Accepts int4 and uint4.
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

  Integer types of fewer than 8 bits are an exception to the table: a float is rounded to the nearest
  integer, the even one in a tie, and the low bits of that are kept. Runtimes stray from this: onnxruntime
  rounds a tie away from zero, and onnx's reference drops the fraction.

types:
  T1:
    add: [int4, uint4]
  T2:
    add: [int4, uint4]

rulings:
  reference-narrow-integers:
    wrong: [reference]
    when: to in (INT4, UINT4, INT2, UINT2) and not is_integer(input.dtype)
    reason: It drops the fraction, where integers of 4 bits and fewer are rounded.

examples:
  add:
    - title: Four bits are rounded, not cut
      attributes: {to: 22}
      inputs:
        input: {type: float, data: [1.75, -1.75, 2.25]}
      outputs:
        output: {type: int4, data: [2, -2, 2]}
