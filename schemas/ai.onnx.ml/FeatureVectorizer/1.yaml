category: classical ml
summary: Joins tables side by side into one table of floats.
description: |
  Each input has one row for each sample, and a vector counts as a single row. Their columns are converted
  to float, and follow each other in the order of the inputs.

types:
  T1: [double, float, int32, int64]

inputs:
  - name: X
    type: T1
    variadic: true
    description: The tables, which have one number of rows.

outputs:
  - name: Y
    type: float
    shape: (rows, sum(inputdimensions) if inputdimensions else unknown)
    description: All the columns.

attributes:
  inputdimensions:
    type: ints
    min: 0
    description: >-
      The number of columns that each input contributes. A wider input loses its last columns, and a
      narrower one is filled with zeros.

let:
  rows: same(*(1 if x.rank <= 1 else x.shape[0] for x in X))

require:
  one-width-each:
    that: inputdimensions is None or len(inputdimensions) == len(X)
    message: There are {len(inputdimensions)} inputdimensions for {len(X)} inputs.

draw:
  X: {that: all(1 <= x.rank <= 2 for x in X)}
  inputdimensions: {length: len(X), min: 1, that: inputdimensions is not None}

rulings:
  reference-vector:
    wrong: [reference]
    when: any(x.rank == 1 for x in X)
    reason: It reads a vector as a column, and not as one sample.

examples:
  - title: Two columns and one
    attributes: {inputdimensions: [2, 1]}
    inputs:
      X: [{type: int64, data: [[1, 2], [3, 4]]}, {type: int64, data: [[5], [6]]}]
    outputs:
      Y: {type: float, data: [[1, 2, 5], [3, 4, 6]]}
  - title: One input is cut, and one is filled
    attributes: {inputdimensions: [2, 2]}
    inputs:
      X: [{type: float, data: [[1, 2, 3]]}, {type: float, data: [[4]]}]
    outputs:
      Y: {type: float, data: [[1, 2, 4, 0]]}
  - title: Each input has a width
    attributes: {inputdimensions: [2]}
    inputs:
      X: [{type: float, shape: [N, 2]}, {type: float, shape: [N, 1]}]
    breaks: one-width-each
