use: element_indices
summary: Picks one element for each index, along one axis.
known_as: {pytorch: [gather, take_along_dim], numpy: [take_along_axis]}
description: |
  The result has the shape of `indices`. Each of its elements comes from the same coordinates in `data`,
  except on `axis`, where the index stands instead. For matrices and `axis` 1:

  $$\text{output}[i, j] = \text{data}[i, \text{indices}[i, j]]$$

  On an axis of length $s$, an index lies from $-s$ to $s - 1$, and a negative one counts from the end. To
  pick whole slices, use Gather.

types:
  T: [all_ir3]
  Tind: [int32, int64]

inputs:
  - name: data
    type: T
    description: The tensor to pick from, of rank 1 or more.
  - name: indices
    type: Tind
    description: The positions on `axis`, with the rank of `data`. No other dim exceeds that of `data`.

outputs:
  - name: output
    type: T
    shape: having_axes(same(indices.shape, repeat(unknown, data.rank)), (axis,))
    value: (element_at(data, place) for place in targets)
    description: The picked elements.

attributes:
  axis:
    type: int
    default: 0
    description: The axis on which the indices apply. A negative one counts from the last.

migrate:
  down_in_words: Work out the position of each element in the flattened data, and use Gather.
  down:
    - opset: 11
      body: |
        flat = const(0)
        for a in range(data.rank):
            extent = Gather(Shape(data), const(a))
            if a == at:
                place = Cast(indices, to=INT64)
                place = Add(place, Mul(Cast(Less(place, const(0)), to=INT64), extent))
            else:
                counted = Range(const(0), Gather(Shape(indices), const(a)), const(1))
                place = Reshape(counted, const((-1, *repeat(1, data.rank - a - 1))))
            flat = Add(Mul(flat, extent), place)
        output = Gather(Reshape(data, const((-1,))), flat)

casting: {role: moves, indices: [indices]}

draw:
  indices:
    shapes: >-
      (data.shape, replace(data.shape, (at,), (1,)), replace(data.shape, (at,), (5,)), (ceil_div(d, 2) for d
      in data.shape))

examples:
  - title: Two picks from each row
    attributes: {axis: 1}
    inputs:
      data: {type: float, data: [[1, 2, 3], [4, 5, 6]]}
      indices: {type: int64, data: [[2, 0], [-1, 1]]}
    outputs:
      output: {type: float, data: [[3, 1], [6, 5]]}
  - title: The ranks must agree
    inputs:
      data: {type: float, shape: [2, 3]}
      indices: {type: int64, shape: [2]}
    breaks: same-rank
  - title: There are more rows of indices than of data
    attributes: {axis: 1}
    inputs:
      data: {type: float, shape: [2, 3]}
      indices: {type: int64, shape: [4, 1]}
    breaks: indices-fit
  - title: An index is too large
    inputs:
      data: {type: float, shape: [2]}
      indices: {type: int64, data: [2]}
    breaks: index-range
