use:
  - index_tuples: {k: k}
summary: Writes elements or slices into a copy of a tensor, by tuples of coordinates.
known_as:
  pytorch: [index_put]
  tensorflow: [tensor_scatter_nd_update, tensor_scatter_nd_add, scatter_nd]
description: |
  The result starts as a copy of `data`. The last axis of `indices` holds tuples of $k$ coordinates. A
  tuple addresses the first $k$ axes of `data`, and stands for everything on the remaining ones:

  $$\text{output}[\text{indices}[p, 0], \dots, \text{indices}[p, k - 1]] \leftarrow \text{updates}[p]$$

  Here $p$ runs over all axes of `indices` but the last. A negative coordinate counts from the end of its
  axis. Updates that replace a slice must not meet in one place, since their order is not defined.

types:
  T: [all_ir3]

inputs:
  - name: data
    type: T
    shape: (_, *_)
    description: The tensor to start from.
  - name: indices
    type: int64
    shape: (*picks, k)
    description: The tuples, with at most one coordinate for each axis.
  - name: updates
    type: T
    description: >-
      One element or slice for each tuple: the dims of `indices` before the last, then those of a slice.

outputs:
  - name: output
    type: T
    shape: data.shape
    value: replaced
    description: The updated copy.

let:
  replaced: overwritten(data, ((*place, *q) for place in tuples for q in places(rest)), updates.value)

require:
  updates-shape:
    that: updates.shape == (*picks, *rest)
    message: The updates must have the shape {(*picks, *rest)}, not {updates.shape}.

casting: {role: moves, indices: [indices]}

draw:
  updates:
    shapes: ((*picks, *rest),)
    that: indices.size <= 64

open:
  repeated-place:
    when: len(distinct((i % d for i, d in zip(place, data.shape)) for place in tuples)) < len(tuples)
    reason: Which of two updates to one place stays.

examples:
  - title: Replacing a row
    inputs:
      data: {type: float, data: [[1, 2], [3, 4]]}
      indices: {type: int64, data: [[1]]}
      updates: {type: float, data: [[30, 40]]}
    outputs:
      output: {type: float, data: [[1, 2], [30, 40]]}
  - title: A tuple is too long
    inputs:
      data: {type: float, shape: [2, 2]}
      indices: {type: int64, shape: [5, 3]}
      updates: {type: float, shape: [5]}
    breaks: tuple-length
  - title: A coordinate is too large
    inputs:
      data: {type: float, shape: [2, 2]}
      indices: {type: int64, data: [[0, 2]]}
      updates: {type: float, shape: [1]}
    breaks: index-range
  - title: An update is a whole slice
    inputs:
      data: {type: float, shape: [4, 3]}
      indices: {type: int64, shape: [2, 1]}
      updates: {type: float, shape: [2]}
    breaks: updates-shape
