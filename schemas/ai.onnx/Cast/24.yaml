extends: 23
changes:
  - Accepts float8e8m0, and adds `round_mode` for conversions to it.
  - note: With `saturate`, an infinity becomes the largest value of a `fnuz` type, where it became NaN.
    alters_result_when: saturates_infinity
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
  infinity counts as too large.

  Integer types of fewer than 8 bits are an exception to the table: a float is rounded to the nearest
  integer, the even one in a tie, and the low bits of that are kept. Runtimes stray from this: onnxruntime
  rounds a tie away from zero, and onnx's reference drops the fraction.

  Float types of fewer than 8 bits have no infinity and no NaN. Whatever `saturate` says, an infinity or a
  number that is too large becomes the largest value of its sign. No result can be relied on for NaN.

  float8e8m0 holds only NaN and the powers of two from $2^{-127}$ to $2^{127}$, among which
  `round_mode` chooses. A number outside that range becomes the nearer end with `saturate`, and NaN
  without. The result for a negative number, or for $-0$, is undefined.

types:
  T1:
    add: [float8e8m0]
  T2:
    add: [float8e8m0]

attributes:
  round_mode:
    type: string
    default: up
    description: Which power of two a number becomes in float8e8m0. Other types ignore it.
    values:
      up: The next one away from zero.
      down: The next one toward zero.
      nearest: The closer one, and the larger in a tie.
  saturate:
    description: >-
      If not 0, a number too large for an 8-bit float type becomes that type's largest, with its sign, and
      one too small for float8e8m0 becomes its least. Other types ignore it.

let:
  saturates_infinity: >-
    saturate and to in (FLOAT8E4M3FNUZ, FLOAT8E5M2FNUZ)
    and input.dtype in (FLOAT16, BFLOAT16, FLOAT, DOUBLE, FLOAT8E5M2, STRING)

migrate:
  up_in_words: Keep the node, unless it saturates to a fnuz type and its input may be infinite.
  up:
    - when: not saturates_infinity or surely(input.dtype != STRING and all(abs(x) < inf for x in input.value))
      unchanged: No infinity is saturated.
    - impossible: >-
        The input may be infinite. Before opset 24 a saturating cast to a fnuz type makes that NaN in the standard,
        but the largest number in onnxruntime.
  down_in_words: >-
    Drop `round_mode`. Before a saturating cast to a fnuz type, replace each infinity by a large finite number. The
    type float8e8m0 cannot go down.
  down:
    - when: saturates_infinity
      body: |
        # A finite number past the largest of either type saturates in both versions.
        x = Cast(input, to=DOUBLE if input.dtype == DOUBLE else FLOAT)
        beyond = const(65536, DOUBLE if input.dtype == DOUBLE else FLOAT)
        output = Self(Where(IsInf(x), Mul(Sign(x), beyond), x))
    - set: {round_mode: null}

draw:
  to:
    among: (17, 18, 19, 20) if not saturate else (24,) if round_mode != "up" else None
