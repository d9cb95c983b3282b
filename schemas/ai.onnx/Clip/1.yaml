use: legacy_in_place
category: arithmetic
summary: Limits each element to an interval.
known_as:
  pytorch: [clamp, clip, hardtanh, relu6]
  numpy: [clip]
  tensorflow: [clip_by_value, relu6]
description: |
  With $l$ as `min` and $h$ as `max`, each element $x$ becomes

  $$y = \min(\max(x, l), h)$$

types:
  T: [floats]

inputs:
  - name: input
    type: T
    description: The values $x$, of any shape.

outputs:
  - name: output
    type: T
    shape: input.shape
    value: (unknown if surely(y != y or abs(y) == inf) else y for y in clipped)
    description: The values $y$, in the shape of `input`.

attributes:
  max:
    type: float
    computed_default: >-
      65504.0 if input.dtype == FLOAT16 else 3.4028234663852886e38 if input.dtype == FLOAT else None
    description: The upper bound $h$. Without it, the greatest finite number.
  min:
    type: float
    computed_default: >-
      -65504.0 if input.dtype == FLOAT16 else -3.4028234663852886e38 if input.dtype == FLOAT else None
    description: The lower bound $l$. Without it, the least finite number.

let:
  low: min
  high: max
  raised: (x if low is None else max(x, low) for x in input.value)
  # Runtimes disagree on a bound that is NaN, and on whether an absent bound stops an infinity.
  clipped: (x if high is None else min(x, high) for x in raised)

draw:
  min:
    shapes: ((),)
    min: -3
    max: 1
  max:
    shapes: ((),)
    min: -1
    max: 3

examples:
  - title: Limiting to the interval from 0 to 6
    attributes: {min: 0.0, max: 6.0}
    inputs:
      input: {type: float, data: [-2, 3, 8]}
    outputs:
      output: {type: float, data: [0, 3, 6]}
