extends: 13
changes:
  - The result may be an 8-bit float, `x` and the scale may be 16-bit floats, and both share one type.
  - Adds `saturate`.
description: |
  With the scale $s$ and the zero point $z$ that apply to it, each element becomes

  $$y = \operatorname{saturate}\left(\operatorname{round}\frac{x}{s} + z\right)$$

  Ties round to even, and the result is clamped to the range of its type. For a floating-point result,
  $x / s + z$ is not rounded to a whole number, but converted as by Cast. DequantizeLinear maps back.

types:
  T1:
    add: [bfloat16, float16]
  T2:
    add: [float8s]

inputs:
  - name: y_scale
    type: T1

attributes:
  saturate:
    type: int
    default: 1
    flag: true
    description: >-
      For an 8-bit float result: unless it is 0, a value beyond the range becomes the largest finite one,
      and not an infinity or NaN.

migrate:
  down_in_words: Drop `saturate`. The types that this version added cannot go down.
  down:
    - set: {saturate: null}
