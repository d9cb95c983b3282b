category: indexing
summary: Looks up a row of a table for each index.
known_as: {pytorch: [embedding]}
description: |
  $$Y[p, j] = \text{weight}[\text{indices}[p], j]$$

  The last two inputs only shape the gradient, as they do in PyTorch's embedding.

  onnxruntime has no CPU kernel for it, so its rules and body were not tested against a kernel.

types:
  T: [numbers, bfloat16]

inputs:
  - name: weight
    type: T
    shape: (rows, width)
    description: The table, with one embedding in each row.
  - name: indices
    type: int64
    description: The rows to look up, in any shape.
  - name: padding_idx
    type: int64
    optional: true
    description: >-
      A scalar: the row that gets no gradient.
  - name: scale_grad_by_freq
    type: bool
    optional: true
    description: A scalar. If true, a row's gradient is divided by how often the row is looked up.

outputs:
  - name: Y
    type: T
    shape: (*indices.shape, width)
    description: The embeddings, on a new last axis.

require:
  index-range:
    that: all(i < rows for i in indices.extremes) or indices.size == 0
    message: The table has {rows} rows, but the indices hold {indices.extremes}.

function:
  imports: {ai.onnx: 21}
  body: |
    Y = Gather(weight, indices)

draw:
  indices: {min: 0, max: rows - 1}
  padding_idx:
    shapes: ((),)
    min: 0
    max: rows - 1
  scale_grad_by_freq:
    shapes: ((),)

examples:
  - title: Three lookups
    inputs:
      weight: {type: float, data: [[1, 2], [3, 4]]}
      indices: {type: int64, data: [1, 1, 0]}
    outputs:
      Y: {type: float, data: [[3, 4], [3, 4], [1, 2]]}
  - title: Two rows have no row 2
    inputs:
      weight: {type: float, shape: [2, 2]}
      indices: {type: int64, data: [2]}
    breaks: index-range
