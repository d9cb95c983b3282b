# A scale and a zero point, named `step` and `zero`, that may vary along an axis of `x`.
needs: [step, x, zero]
use: [granularity, granularity_per_axis]

attributes:
  axis:
    default: null
    description: >-
      The axis along which the scale varies. A negative one counts from the last. Without it, 1. It is
      ignored for a single scale.

let:
  at: normalize_axis(default(axis, 1), x.rank)
