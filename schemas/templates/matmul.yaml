# The shape of a product of stacked matrices.
parameters:
  left: The shape of the first factor.
  right: The shape of the second factor.

defines:
  product: The shape of the result.
  columns: The last dim of the second factor in a tuple, which is empty if that is a vector.

category: linear algebra

let:
  stack: broadcast(left[:-2], right[:-2])
  rows: left[-2:-1]
  columns: right[1:][-1:]
  depth: right[-2:][0]
  product: (*stack, *rows, *columns)

require:
  no-scalars:
    that: len(left) >= 1 and len(right) >= 1
    message: Cannot multiply {left} by {right}, as a scalar is neither a vector nor a matrix.
    hint: use Mul to scale a tensor.
  inner-dims:
    that: left[-1] == depth
    message: Cannot multiply {left} by {right}, as rows of {left[-1]} elements meet columns of {depth}.
