# The Reduce operators, once `axes` is an input.
defines:
  listed: The axes as the node lists them.

inputs:
  - name: axes
    type: int64
    optional: true
    differentiable: false
    description: >-
      A list of the axes whose elements are combined. A negative one counts from the last. If the
      list is empty or left out, `noop_with_empty_axes` decides.

attributes:
  axes: null
  noop_with_empty_axes:
    type: int
    default: 0
    flag: true
    description: >-
      What it means to list no axes. If 0, the whole tensor is reduced. Otherwise the shape is kept,
      and the formula is applied to each element alone.

let:
  listed: default(axes.value, ())
  everything: len(listed) == 0 and not noop_with_empty_axes

require:
  axes-list:
    that: axes is None or axes.rank <= 1
    message: The axes must be a list, but have the shape {axes.shape}.

draw:
  axes:
    shapes: ((n,) for n in range(data.rank + 1))
    order: distinct
    min: -data.rank
    max: data.rank - 1

examples:
  - title: A matrix has no third axis
    inputs:
      data: {type: float, shape: [2, 3]}
      axes: {type: int64, data: [2]}
    breaks: axis-out-of-range
  - title: An axis is listed twice
    inputs:
      data: {type: float, shape: [2, 3]}
      axes: {type: int64, data: [1, -1]}
    breaks: distinct-axes
  - title: The axes are not a matrix
    inputs:
      data: {type: float, shape: [2, 3]}
      axes: {type: int64, data: [[0, 1]]}
    breaks: axes-list
