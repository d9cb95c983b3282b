use:
  - cumulative
  - migrate_cumulative: {multiplies: false}
summary: Gives the running total along one axis.
known_as: {pytorch: [cumsum], numpy: [cumsum], tensorflow: [cumsum]}
description: |
  Along `axis`, the elements $x_0, x_1, \dots$ become

  $$y_i = \sum_{j \le i} x_j$$

  With `exclusive` the bound is $j < i$, so the first total is 0. With `reverse` the totals run from the
  other end.

types:
  T: [wide_integers, double, float]
  T2: [int32, int64]

inputs:
  - name: x
    type: T
    shape: (_, *_)
    differentiable: true
    description: The terms.
  - name: axis
    type: T2
    differentiable: false
    description: The axis to run along, as a scalar. A negative one counts from the end.

outputs:
  - name: y
    type: T
    shape: having_axes(x.shape, (axis.item,))
    value: (sum(prefix) for prefix in prefixes)
    differentiable: true
    description: The totals, in the shape of `x`.

attributes:
  exclusive:
    type: int
    default: 0
    flag: true
    description: If 1, each total leaves out the element at its own position.
  reverse:
    type: int
    default: 0
    flag: true
    description: If 1, the totals start at the last position.

casting:
  role: computes
  bounds:
    y: (0, *(each * x.shape[at] for each in x.extremes))

instead:
  # Each round adds what lies twice as far back.
  - when: not exclusive and not reverse and known(x.shape[at])
    opset: 13
    body: |
      y, length = x, x.shape[at]
      for gap in (2 ** power for power in range(31) if 2 ** power < length):
          earlier = Slice(y, const((0,)), const((length - gap,)), const((at,)))
          y = Add(y, Pad(earlier, const(replace(repeat(0, 2 * x.rank), (at,), (gap,)))))

examples:
  add:
    - title: A running total
      inputs:
        x: {type: int64, data: [1, 2, 3, 4]}
        axis: {type: int64, data: 0}
      outputs:
        y: {type: int64, data: [1, 3, 6, 10]}
    - title: What comes after each element
      attributes: {exclusive: 1, reverse: 1}
      inputs:
        x: {type: int64, data: [1, 2, 3, 4]}
        axis: {type: int64, data: 0}
      outputs:
        y: {type: int64, data: [9, 7, 4, 0]}
