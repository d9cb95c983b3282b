extends: 6
changes: Converts to and from strings.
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

types:
  T1:
    add: [string]
  T2:
    add: [string]

examples:
  add:
    - title: Reading numbers from text
      attributes: {to: 1}
      inputs:
        input: {type: string, data: ["2.5", "1e2"]}
      outputs:
        output: {type: float, data: [2.5, 100]}
