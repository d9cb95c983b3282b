category: creation
summary: Makes a matrix with ones on a diagonal, in the shape of another.
known_as: {pytorch: [eye], numpy: [eye, identity], tensorflow: [eye]}
description: |
  The element in row $i$ and column $j$ is 1 if $j - i = k$, and 0 otherwise. Only the shape and type of
  the input matter, not its values.

types:
  T1: [numbers, bool]
  T2: [numbers, bool]

inputs:
  - name: input
    type: T1
    shape: (rows, columns)
    description: The matrix whose shape is taken.

outputs:
  - name: output
    type: T2
    dtype: default(dtype, input.dtype)
    shape: (rows, columns)
    description: The matrix of zeros and ones.

attributes:
  dtype:
    type: int
    computed_default: input.dtype
    element_type: true
    description: The element type of the result. Without it, that of the input.
  k:
    type: int
    default: 0
    description: >-
      The diagonal $k$: 0 is the main one, and positive ones lie above it.

casting: {role: none}

draw:
  k: {min: -2, max: 2}

examples:
  - title: One above the main diagonal
    attributes: {k: 1}
    inputs:
      input: {type: float, data: [[7, 7, 7], [7, 7, 7]]}
    outputs:
      output: {type: float, data: [[0, 1, 0], [0, 0, 1]]}
