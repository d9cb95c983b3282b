category: classical ml
summary: Divides each row by its own size.
description: |
  Each row $x$ is divided by the one number that `norm` makes of it. A row for which that is zero stays as
  it is. A vector counts as a single row.

types:
  T: [double, float, int32, int64]

inputs:
  - name: X
    type: T
    description: The samples, one in each row.

outputs:
  - name: Y
    type: float
    shape: X.shape
    description: The scaled rows, as floats.

attributes:
  norm:
    type: string
    default: MAX
    description: The divisor.
    values:
      MAX: $\max_i x_i$. The reference implementation takes the largest magnitude instead.
      L1: $\sum_i |x_i|$.
      L2: $\sqrt{\sum_i x_i^2}$.

require:
  table:
    that: X.rank <= 2
    message: X must be one sample or a table of them, but has the shape {X.shape}.

instead:
  - when: X.rank > 0
    body: |
      x, along = X if X.dtype == FLOAT else Cast(X, to=FLOAT), (X.rank - 1,)
      if norm == "MAX":
          divisor = ReduceMax(x, axes=along)
      elif norm == "L1":
          divisor = ReduceSum(Abs(x), const(along))
      else:
          divisor = Sqrt(ReduceSum(Mul(x, x), const(along)))
      Y = Div(x, Where(Equal(divisor, const(0.0)), const(1.0), divisor))

draw:
  X: {that: X.rank > 0}

rulings:
  reference-magnitude:
    wrong: [reference]
    when: norm == "MAX" and not surely(all(x >= 0 for x in X.value))
    reason: It divides by the greatest magnitude, and not by the greatest element.

examples:
  - title: Rows that add up to 1
    attributes: {norm: L1}
    inputs:
      X: {type: float, data: [[1, 3], [5, 5]]}
    outputs:
      Y: {type: float, data: [[0.25, 0.75], [0.5, 0.5]]}
  - title: The samples form a table
    inputs:
      X: {type: float, shape: [N, 4, 4]}
    breaks: table
