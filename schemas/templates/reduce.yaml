# The Reduce operators, while `axes` is an attribute.
defines:
  listed: The axes as the node lists them.
  at: The axes that are reduced, counted from the front.
  integer_lanes: For each element of an integer result, the elements that go into it.

category: reduction

types:
  T: [wide_integers, floats]

inputs:
  - name: data
    type: T
    description: The values $x$, of any rank. A scalar counts as one value.

outputs:
  - name: reduced
    type: T
    shape: with_ones if keepdims == 1 else without_axes
    description: One value $y$ for each position on the axes that are not reduced.

attributes:
  axes:
    type: ints
    computed_default: at
    description: The axes whose elements are combined. Without any, the whole tensor is reduced.
  keepdims:
    type: int
    default: 1
    flag: true
    description: >-
      If 1, each reduced axis stays, with a dim of 1. If 0, they vanish from the result. Runtimes differ on
      other values.

let:
  listed: default(axes, ())
  everything: len(listed) == 0
  at: range(data.rank) if everything else (normalize_axis(axis, data.rank) for axis in listed)
  with_ones: (1 if i in at else d for i, d in enumerate(data.shape))
  # Whichever axis goes, each dim that is left was at the same position or at the next.
  without_one: (either(a, b) for a, b in zip(data.shape, data.shape[1:]))
  without_axes: >-
    () if surely(everything)
    else without_one if surely(len(at) == 1) and not known(at)
    else (d for i, d in enumerate(data.shape) if i not in at)
  # Only integers give one result in every order of evaluation.
  integer_lanes: lanes(data, distinct(at)) if is_integer(data.dtype) else unknown

require:
  distinct-axes:
    that: len(distinct(at)) == len(at)
    severity: warning
    message: The axes {listed} name one axis twice, which some runtimes refuse.
    hint: list each axis once.

examples:
  - title: A matrix has no third axis
    attributes: {axes: [2]}
    inputs:
      data: {type: float, shape: [2, 3]}
    breaks: axis-out-of-range
  - title: An axis is listed twice
    attributes: {axes: [1, 1]}
    inputs:
      data: {type: float, shape: [2, 3]}
    breaks: distinct-axes
