category: indexing
summary: Zeroes each matrix below or above a diagonal.
known_as: {pytorch: [triu, tril], numpy: [triu, tril], tensorflow: [band_part]}
description: |
  The last two axes are the rows $i$ and columns $j$ of a matrix. The upper triangle keeps the elements
  with $j - i \ge k$, and the lower one those with $j - i \le k$. All others become zero.

types:
  T: [all_ir4]

inputs:
  - name: input
    type: T
    shape: (*_, _, _)
    differentiable: true
    description: A matrix or a stack of them. They need not be square.
  - name: k
    type: int64
    optional: true
    differentiable: false
    description: >-
      The diagonal $k$ that is still kept: 0, the default, is the main one, and positive ones lie above it.

outputs:
  - name: output
    type: T
    shape: input.shape
    differentiable: true
    description: The triangles, in the shape of `input`.

attributes:
  upper:
    type: int
    default: 1
    flag: true
    description: If 0, the lower triangle is kept, and otherwise the upper.

require:
  one-diagonal:
    that: k is None or k.size == 1
    message: k must be one number, but has the shape {k.shape}.

migrate:
  down_in_words: Compare the numbers of the rows and the columns, and put zeros outside the triangle.
  down:
    - body: |
        dims = Shape(input)
        row = Unsqueeze(Range(const(0), Gather(dims, const(-2)), const(1)), const((1,)))
        column = Range(const(0), Gather(dims, const(-1)), const(1))
        # k is compared and never added, since it may be the largest or the least int64.
        diagonal = Sub(column, row)
        edge = const(0) if k is None else k if surely(k.rank <= 2) else Reshape(k, const((1,)))
        outside = Less(diagonal, edge) if upper else Greater(diagonal, edge)
        if input.dtype == BOOL:
            output = And(Not(outside), input)
        else:
            output = Where(outside, like("" if input.dtype == STRING else 0, input), input)

casting: {role: moves}

draw:
  k:
    shapes: ((),)
    min: -3
    max: 3

examples:
  - title: The lower triangle
    attributes: {upper: 0}
    inputs:
      input: {type: float, data: [[1, 2, 3], [4, 5, 6], [7, 8, 9]]}
    outputs:
      output: {type: float, data: [[1, 0, 0], [4, 5, 0], [7, 8, 9]]}
  - title: Strictly above the diagonal
    inputs:
      input: {type: float, data: [[1, 2, 3], [4, 5, 6], [7, 8, 9]]}
      k: {type: int64, data: 1}
    outputs:
      output: {type: float, data: [[0, 2, 3], [0, 0, 6], [0, 0, 0]]}
  - title: The diagonal is one number
    inputs:
      input: {type: float, shape: [3, 3]}
      k: {type: int64, shape: [2]}
    breaks: one-diagonal
