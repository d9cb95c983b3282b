use:
  - index_tuples: {k: k}
summary: Picks elements or slices by tuples of coordinates.
known_as: {tensorflow: [gather_nd]}
description: |
  The last axis of `indices` holds tuples of $k$ coordinates, which address the first $k$ axes of `data`:

  $$\text{output}[p] = \text{data}[\text{indices}[p, 0], \dots, \text{indices}[p, k - 1]]$$

  A negative coordinate counts from the end of its axis. Unlike the standard's GatherND, it takes int32
  indices, and has no batch axes.

types:
  T: [all_ir3]
  Tind: [int32, int64]

inputs:
  - name: data
    type: T
    description: The tensor to pick from.
  - name: indices
    type: Tind
    shape: (*picks, k)
    description: The tuples, each with at most one coordinate for each axis.

outputs:
  - name: output
    type: T
    shape: (*picks, *rest)
    description: The dims of `indices` before the last, followed by those of a slice.

function:
  imports: {ai.onnx: 21}
  body: |
    output = GatherND(data, Cast(indices, to=INT64))

examples:
  - title: Two single elements
    inputs:
      data: {type: float, data: [[1, 2], [3, 4]]}
      indices: {type: int32, data: [[1, 0], [0, -1]]}
    outputs:
      output: {type: float, data: [3, 2]}
  - title: A tuple is too long
    inputs:
      data: {type: float, shape: [2, 2]}
      indices: {type: int32, shape: [5, 3]}
    breaks: tuple-length
