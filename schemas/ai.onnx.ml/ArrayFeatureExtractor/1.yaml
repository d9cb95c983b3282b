category: classical ml
summary: Picks columns of a table by their positions.
description: |
  The indices are read as one flat list, and select positions on the last axis, in that order. A vector
  counts as a table of one row, so the result has at least two axes.

types:
  T: [double, float, int32, int64, string]

inputs:
  - name: X
    type: T
    shape: (*rows, columns)
    description: The table, with the features on the last axis.
  - name: Y
    type: int64
    description: The positions to pick, counted from 0.

outputs:
  - name: Z
    type: T
    shape: (1, Y.size) if len(rows) == 0 else (*rows, Y.size)
    description: The picked columns.

require:
  index-range:
    that: all(i < columns for i in Y.extremes) or Y.size == 0
    message: The indices {Y.extremes} must be below {columns}.

instead:
  - body: |
      table = X if rows else Unsqueeze(X, const((0,)))
      Z = Gather(table, Y if Y.rank == 1 else Reshape(Y, const((-1,))), axis=max(len(rows), 1))

draw:
  Y: {min: 0, max: columns - 1, that: Y.rank == 1 and Y.size > 0}

examples:
  - title: The last and the first column
    inputs:
      X: {type: float, data: [[1, 2, 3], [4, 5, 6]]}
      Y: {type: int64, data: [2, 0]}
    outputs:
      Z: {type: float, data: [[3, 1], [6, 4]]}
  - title: There is no fourth column
    inputs:
      X: {type: float, shape: [N, 3]}
      Y: {type: int64, data: [3]}
    breaks: index-range
