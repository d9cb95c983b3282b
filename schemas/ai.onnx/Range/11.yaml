category: creation
summary: Makes a vector of evenly spaced numbers.
known_as: {pytorch: [arange], numpy: [arange], tensorflow: [range]}
description: |
  The numbers run from `start` toward `limit`, which is never reached:

  $$\text{output}[i] = \text{start} + i \cdot \text{delta}, \qquad
  0 \le i < \left\lceil \frac{\text{limit} - \text{start}}{\text{delta}} \right\rceil$$

  If `delta` points away from `limit`, or `start` equals `limit`, the result is empty.

types:
  T: [double, float, int16, int32, int64]

inputs:
  - name: start
    type: T
    description: The first number, as a scalar.
  - name: limit
    type: T
    description: The bound at which to stop, as a scalar.
  - name: delta
    type: T
    description: The distance from each number to the next, as a scalar. It may be negative, but not 0.

outputs:
  - name: output
    type: T
    shape: (data_dim(length, 0, unknown),)
    value: (start.item + i * delta.item for i in range(length)) if is_whole else unknown
    spread: progression(start.item, delta.item, length)
    description: The numbers, in order.

let:
  span: limit.item - start.item
  # Runtimes divide at different precisions, so a length is sure only if they all agree on it.
  rounded_span: cast(span, start.dtype)
  quotients: (span / delta.item, rounded_span / delta.item, cast(rounded_span / delta.item, start.dtype))
  length: >-
    max(ceil_div(span, delta.item), 0) if is_integer(start.dtype)
    else either(*(max(ceil(quotient), 0) for quotient in quotients))
  # Fractions come out differently when they are added up than when they are multiplied.
  is_whole: floor(start.item) == start.item and floor(delta.item) == delta.item

require:
  scalars:
    that: all(x.size == 1 and x.rank <= 1 for x in (start, limit, delta))
    message: >-
      The inputs must be scalars, but have the shapes {start.shape}, {limit.shape} and {delta.shape}.
  delta-not-zero:
    that: delta.item != 0
    message: With a delta of 0, the limit is never reached.

function:
  body: |
    distance = Sub(Cast(limit, to=DOUBLE), Cast(start, to=DOUBLE))
    quotient = Max(Div(distance, Cast(delta, to=DOUBLE)), const(0.0, DOUBLE))
    dims = Reshape(Cast(Ceil(quotient), to=INT64), const((1,)))
    if opset >= 15:
        positions = CumSum(Expand(const(1), dims), const(0), exclusive=1)
        offsets = Mul(CastLike(positions, delta), delta)
    else:
        offsets = CumSum(Expand(delta, dims), const(0), exclusive=1)
    output = Add(start, offsets)

migrate:
  down_in_words: >-
    Write a short, known range of integers as a constant. Otherwise count the steps with NonZero on a tensor of ones,
    then multiply by `delta` and add `start`.
  down:
    - when: surely(is_whole and length <= 1024)
      body: output = const((start.item + i * delta.item for i in range(length)), start.dtype)
    - body: |
        distance = Cast(Sub(limit, start), to=DOUBLE)
        if is_integer(start.dtype) and not surely(start.item >= 0 and limit.item >= 0 or start.item == 0):
            # The difference may wrap around. Where it is that large, the rounding of doubles does no harm.
            rough = Sub(Cast(limit, to=DOUBLE), Cast(start, to=DOUBLE))
            distance = Where(Less(Abs(rough), const(2 ** (bits(start.dtype) - 2), DOUBLE)), distance, rough)
        quotient = Div(distance, Cast(delta, to=DOUBLE))
        whole = Cast(quotient, to=INT64)
        rounded_up = Add(whole, Cast(Greater(quotient, Cast(whole, to=DOUBLE)), to=INT64))
        entries = Mul(rounded_up, Cast(Greater(rounded_up, const(0)), to=INT64))
        ones = ConstantOfShape(Reshape(entries, const((1,))), value=const((1.0,)))
        counted = Reshape(NonZero(ones), const((-1,)))
        output = Add(start, Mul(like(counted, start), delta))

casting: {role: none}

draw:
  start:
    shapes: ((),)
  limit:
    shapes: ((),)
  delta:
    shapes: ((),)
    among: (-3, -1, -0.5, 0.25, 1, 2, 3)

examples:
  - title: Counting in threes
    inputs:
      start: {type: int64, data: 1}
      limit: {type: int64, data: 10}
      delta: {type: int64, data: 3}
    outputs:
      output: {type: int64, data: [1, 4, 7]}
  - title: Counting down in halves
    inputs:
      start: {type: float, data: 2}
      limit: {type: float, data: 0.25}
      delta: {type: float, data: -0.5}
    outputs:
      output: {type: float, data: [2, 1.5, 1, 0.5]}
  - title: Stepping away from the limit
    inputs:
      start: {type: int32, data: 5}
      limit: {type: int32, data: 2}
      delta: {type: int32, data: 1}
    outputs:
      output: {type: int32, data: []}
  - title: One range at a time
    inputs:
      start: {type: int64, data: [0, 1]}
      limit: {type: int64, data: 5}
      delta: {type: int64, data: 1}
    breaks: scalars
  - title: A delta of 0 goes nowhere
    inputs:
      start: {type: int64, data: 0}
      limit: {type: int64, data: 5}
      delta: {type: int64, data: 0}
    breaks: delta-not-zero
