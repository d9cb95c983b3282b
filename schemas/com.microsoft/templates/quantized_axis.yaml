# A scale and a zero point that may vary along an axis.
parameters:
  x: The input that is quantized or dequantized.
  step: The input that holds the scale.
  zero: The input that holds the zero point, or None.

defines:
  at: That axis, counted from the front.

use: [granularity, granularity_per_axis]

attributes:
  axis:
    default: null
    computed_default: 1
    description: >-
      The axis along which the scale varies. A negative one counts from the last. Without it, 1. It is
      ignored for a single scale.

let:
  at: normalize_axis(default(axis, 1), x.rank)
