# The shape of a product of stacked matrices. An operator names its factors' shapes `left` and `right`.
needs: [left, right]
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
