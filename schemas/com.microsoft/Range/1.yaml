category: creation
summary: Makes a vector of evenly spaced numbers.
known_as: {pytorch: [arange], numpy: [arange], tensorflow: [range]}
description: |
  The numbers run from `start` toward `limit`, which is never reached:

  $$Y[i] = \text{start} + i \cdot \text{delta}, \qquad
  0 \le i < \left\lceil \frac{\text{limit} - \text{start}}{\text{delta}} \right\rceil$$

  Unlike in the standard's Range, `delta` may be left out.

types:
  T: [double, float, int16, int32, int64]

inputs:
  - name: start
    type: T
    description: The first number, as a scalar or a vector of one element.
  - name: limit
    type: T
    description: The bound at which to stop, in the same form.
  - name: delta
    type: T
    optional: true
    description: The distance from each number to the next, in the same form. It cannot be 0. Without it, 1.

outputs:
  - name: Y
    type: T
    shape: (length,)
    description: The numbers, in order.

let:
  step: 1 if delta is None else delta.item
  span: limit.item - start.item
  # A length is sure only if it does not depend on the precision of the division.
  rounded_span: cast(span, start.dtype)
  quotients: (span / step, rounded_span / step, cast(rounded_span / step, start.dtype))
  length: >-
    max(ceil_div(span, step), 0) if is_integer(start.dtype) else either(*(max(ceil(quotient), 0) for quotient
    in quotients))

require:
  scalars:
    that: all(x.size == 1 and x.rank <= 1 for x in (start, limit, delta) if x is not None)
    message: start, limit and delta must each be a scalar or a vector of one element.
  delta-not-zero:
    that: step != 0
    message: With a delta of 0, the limit is never reached.

function:
  imports: {ai.onnx: 21}
  body: |
    scalar = const(())
    increment = like(1, start) if delta is None else Reshape(delta, scalar)
    Y = Range(Reshape(start, scalar), Reshape(limit, scalar), increment)

draw:
  start:
    shapes: ((),)
  limit:
    shapes: ((),)
  delta:
    shapes: ((),)
    among: (-3, -1, -0.5, 0.25, 1, 2, 3)

examples:
  - title: Counting in ones
    inputs:
      start: {type: int64, data: 2}
      limit: {type: int64, data: 5}
    outputs:
      Y: {type: int64, data: [2, 3, 4]}
  - title: One range at a time
    inputs:
      start: {type: int64, data: [0, 1]}
      limit: {type: int64, data: 5}
    breaks: scalars
  - title: A delta of 0 goes nowhere
    inputs:
      start: {type: int64, data: 0}
      limit: {type: int64, data: 5}
      delta: {type: int64, data: 0}
    breaks: delta-not-zero
