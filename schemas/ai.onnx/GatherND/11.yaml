use:
  - index_tuples: {k: k}
summary: Picks elements or slices by tuples of coordinates.
known_as: {tensorflow: [gather_nd]}
description: |
  The last axis of `indices` holds tuples of $k$ coordinates. A tuple addresses the first $k$ axes of
  `data`, and stands for everything on the remaining ones:

  $$\text{output}[p] = \text{data}[\text{indices}[p, 0], \dots, \text{indices}[p, k - 1]]$$

  Here $p$ runs over all axes of `indices` but the last. A negative coordinate counts from the end of its
  axis, and one outside the axis is an error.

types:
  T: [all_ir3]

inputs:
  - name: data
    type: T
    shape: (_, *_)
    description: The tensor to pick from.
  - name: indices
    type: int64
    shape: (*picks, k)
    description: The tuples, each with at least one coordinate and at most one for each axis.

outputs:
  - name: output
    type: T
    shape: (*picks, *rest)
    value: >-
      (element_at(data, (*p[:first], *place, *q)) for p, place in zip(places(picks), tuples)
      for q in places(rest))
    description: The dims of `indices` before the last, followed by those of a slice.

migrate:
  down_in_words: Merge the indexed axes of the data into one, turn each tuple into a position on it, and use Gather.
  down:
    - body: |
        dims = Shape(data)
        flat = const(0)
        for a in range(k):
            extent = Gather(dims, const(a))
            flat = Add(Mul(flat, extent), Mod(Gather(indices, const(a), axis=indices.rank - 1), extent))
        items = Reshape(data, Concat(const((-1,)), Slice(dims, const((k,)), const((data.rank,))), axis=0))
        output = Gather(items, flat)
      warning: Reshape in place of GatherND fails if the data is empty.

examples:
  - title: Two single elements
    inputs:
      data: {type: float, data: [[1, 2], [3, 4]]}
      indices: {type: int64, data: [[1, 0], [0, 1]]}
    outputs:
      output: {type: float, data: [3, 2]}
  - title: Whole rows
    inputs:
      data: {type: float, data: [[1, 2], [3, 4]]}
      indices: {type: int64, data: [[1], [-2]]}
    outputs:
      output: {type: float, data: [[3, 4], [1, 2]]}
  - title: A tuple is too long
    inputs:
      data: {type: float, shape: [2, 2]}
      indices: {type: int64, shape: [5, 3]}
    breaks: tuple-length
  - title: A coordinate is too large
    inputs:
      data: {type: float, shape: [2, 2]}
      indices: {type: int64, data: [[0, 2]]}
    breaks: index-range
