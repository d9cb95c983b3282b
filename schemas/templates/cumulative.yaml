# CumSum and CumProd.
parameters:
  x: The input that holds the values.
  axis: The input that names the axis.
  exclusive: The attribute that leaves each element out of its own result.
  reverse: The attribute that runs from the end.

defines:
  at: The axis, counted from the front.
  prefixes: For each element of an integer vector, the elements that go into its result.

category: reduction

let:
  at: normalize_axis(axis.item, x.rank)
  # Only integers give one result in every order of evaluation.
  _is_exact: x.rank == 1 and is_integer(x.dtype) and exclusive in (0, 1)
  # For each element, those up to it, and those from it on.
  _heads: (x.value[:i + 1 - exclusive] for i in range(x.size))
  _tails: (x.value[i + exclusive:] for i in range(x.size))
  prefixes: (_tails if reverse else _heads) if _is_exact else unknown

require:
  one-axis:
    that: axis.size == 1 and axis.rank <= 1
    message: axis must be one number, but has the shape {axis.shape}.

draw:
  axis:
    shapes: ((),)
    min: -x.rank
    max: x.rank - 1

examples:
  - title: The axis is one number
    inputs:
      x: {type: float, shape: [2, 3]}
      axis: {type: int64, data: [0, 1]}
    breaks: one-axis
