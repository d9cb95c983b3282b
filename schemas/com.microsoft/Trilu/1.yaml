category: indexing
summary: Zeroes each matrix below or above a diagonal.
known_as: {pytorch: [triu, tril], numpy: [triu, tril]}
description: |
  The last two axes are the rows $i$ and columns $j$ of a matrix. The upper triangle keeps the elements
  with $j - i \ge k$, and the lower one those with $j - i \le k$. The standard has had the same function since
  opset 14.

types:
  T: [numbers, bfloat16, bool]

inputs:
  - name: X
    type: T
    shape: (*_, _, _)
    description: A matrix or a stack of them. They need not be square.
  - name: k
    type: int64
    optional: true
    description: >-
      One number: the diagonal $k$ that is still kept. Without it, 0, which is the main one.

outputs:
  - name: Y
    type: T
    shape: X.shape
    description: The triangles, in the shape of `X`.

attributes:
  upper:
    type: int
    default: 1
    flag: true
    description: If 0, the lower triangle is kept, and otherwise the upper.

require:
  one-diagonal:
    that: k is None or (k.size == 1 and k.rank <= 1)
    message: k must be one number, but has the shape {k.shape}.

function:
  imports: {ai.onnx: 21}
  body: |
    Y = Trilu(X, None if k is None else Reshape(k, const(())), upper=1 if upper else 0)

draw:
  k:
    shapes: ((),)
    min: -3
    max: 3

examples:
  - title: Strictly below the diagonal
    attributes: {upper: 0}
    inputs:
      X: {type: float, data: [[1, 2], [3, 4]]}
      k: {type: int64, data: -1}
    outputs:
      Y: {type: float, data: [[0, 0], [3, 0]]}
  - title: The diagonal is one number
    inputs:
      X: {type: float, shape: [3, 3]}
      k: {type: int64, shape: [2]}
    breaks: one-diagonal
