category: indexing
summary: Finds the distinct elements or slices of a tensor, with their places and counts.
known_as: {pytorch: [unique], numpy: [unique], tensorflow: [unique, unique_with_counts]}
description: |
  The items are the slices along `axis`. Without `axis`, they are the single elements, in row-major order.
  Each distinct item appears once in the result. Slices are ordered by comparing their elements in
  row-major order.

types:
  T: [all_ir3]

inputs:
  - name: X
    type: T
    differentiable: false
    description: The tensor to search.

outputs:
  - name: Y
    type: T
    shape: (found,) if axis is None else replace(X.shape, (at,), (found,))
    differentiable: false
    description: >-
      The distinct items: a vector, or slices along `axis`.
  - name: indices
    type: int64
    optional: true
    shape: (found,)
    differentiable: false
    description: For each item of `Y`, where it first occurs in `X`.
  - name: inverse_indices
    type: int64
    optional: true
    shape: (length,)
    differentiable: false
    description: For each item of `X`, where it stands in `Y`.
  - name: counts
    type: int64
    optional: true
    shape: (found,)
    differentiable: false
    description: For each item of `Y`, how often it occurs in `X`.

attributes:
  axis:
    type: int
    description: The axis whose slices are compared. A negative one counts from the last.
  sorted:
    type: int
    default: 1
    description: The order of the result.
    values:
      0: That of first occurrence.
      1: Ascending.

let:
  at: normalize_axis(axis, X.rank)
  length: X.size if axis is None else X.shape[at]
  is_flat: axis is None or X.rank == 1
  found: data_dim(counted, min(length, 1) if is_flat else 0, length)
  counted: >-
    length if surely(length <= 1) else len(distinct(X.value)) if is_flat and is_integer(X.dtype)
    else unknown

casting: {role: compares}

draw:
  X:
    among: (-1, 0, 1, 2.5, 3, "a", "b", "cat")

examples:
  - title: In order of first occurrence
    attributes: {sorted: 0}
    inputs:
      X: {type: int64, data: [7, 5, 5, 7, 9]}
    outputs:
      Y: {type: int64, data: [7, 5, 9]}
      indices: {type: int64, data: [0, 1, 4]}
      inverse_indices: {type: int64, data: [0, 1, 1, 0, 2]}
      counts: {type: int64, data: [2, 2, 1]}
  - title: Distinct rows
    attributes: {axis: 0}
    inputs:
      X: {type: float, data: [[3, 4], [1, 2], [3, 4]]}
    outputs:
      Y: {type: float, data: [[1, 2], [3, 4]]}
