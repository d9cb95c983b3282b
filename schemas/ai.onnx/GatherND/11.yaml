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
    - opset: 14
      body: |
        dims = Shape(data)
        flat, item_count = const(0), const((1,))
        for a in range(k):
            extent, place = Gather(dims, const(a)), Gather(indices, const(a), axis=indices.rank - 1)
            from_end = Cast(Less(place, const(0)), to=INT64)
            flat = Add(Mul(Add(flat, from_end), extent), place)
            item_count = Mul(item_count, extent)
        item_dims = Slice(dims, const((k,)), const((data.rank,)))
        items = data if k == 1 else Reshape(data, Concat(item_count, item_dims, axis=0), allowzero=1)
        output = Gather(items, flat)

casting: {role: moves, indices: [indices]}

instead:
  - when: first == 0 and known(data.shape) and 1 <= data.size < 2 ** 31
    opset: 13
    body: |
      given_places = Cast(indices, to=INT32)
      wrapped = Add(given_places, const(data.shape[:k], INT32))
      counted_up = Where(Less(given_places, const(0, INT32)), wrapped, given_places)
      row = Gather(counted_up, const(0, INT32), axis=-1)
      for along in range(1, k):
          place = Gather(counted_up, const(along, INT32), axis=-1)
          row = Add(Mul(row, const(data.shape[along], INT32)), place)
      output = Gather(Reshape(data, const((prod(data.shape[:k]), *rest))), row)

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
