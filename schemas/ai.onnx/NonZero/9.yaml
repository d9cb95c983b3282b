category: indexing
summary: Lists the coordinates of the elements that are not zero.
known_as: {pytorch: [nonzero, argwhere], numpy: [nonzero, argwhere]}
description: |
  Each element that is not zero, false or an empty string gives one column, in row-major order. Row $a$
  holds the coordinates on axis $a$.

  By the standard, a scalar gives a matrix with no rows. NumPy and onnxruntime give one row, so inference
  leaves that dim open.

types:
  T: [all_ir3]

inputs:
  - name: X
    type: T
    description: The tensor to search.

outputs:
  - name: Y
    type: int64
    shape: (unknown if X.rank == 0 else X.rank, data_dim(total, 0, X.size))
    value: (place[a] for a in range(X.rank) for place in found)
    description: The coordinates, with a row for each axis and a column for each element found.

let:
  total: X.size if surely(all(x > 0 for x in X.extremes)) else len(found)
  found: (place for place, x in zip(places(X.shape), X.value) if x)

casting: {role: compares}

draw:
  X:
    among: (-1, 0, 0, 1, 2.5, "", "a")

open:
  scalar:
    when: X.rank == 0
    reason: Whether the positions in a scalar have no rows or one.

examples:
  - title: Three elements of a matrix
    inputs:
      X: {type: float, data: [[0, 5], [7, 9]]}
    outputs:
      Y: {type: int64, data: [[0, 1, 1], [1, 0, 1]]}
