category: indexing
summary: Picks slices of a tensor along one axis, by their positions.
known_as:
  pytorch: [index_select, embedding, select]
  numpy: [take]
  tensorflow: [gather, embedding_lookup, Embedding]
description: |
  Each entry of `indices` selects one slice of `data` across `axis`, and the axes of `indices` take the
  place of that axis. With $p$ for the coordinates before `axis`, $s$ for those after it, and $q$ for
  a position in `indices`:

  $$\text{output}[p, q, s] = \text{data}[p, \text{indices}[q], s]$$

  So a scalar index removes the axis, and a vector of indices keeps the rank. An index may occur
  any number of times. One that lies outside the axis is an error.

types:
  T: [all_ir3]
  Tind: [int32, int64]

inputs:
  - name: data
    type: T
    shape: (_, *_)
    description: The tensor to pick from, with at least one axis.
  - name: indices
    type: Tind
    description: Positions along `axis`, in a tensor of any shape.

outputs:
  - name: output
    type: T
    shape: (*data.shape[:at], *indices.shape, *data.shape[at + 1:])
    value: taken(data, (at,), (indices.value,))
    spread: spread_of_picks(data, at, indices)
    description: The chosen slices.

attributes:
  axis:
    type: int
    default: 0
    description: The axis that `indices` refers to. A negative one counts from the last.

let:
  at: normalize_axis(axis, data.rank)
  length: data.shape[at]
  strays: (i for i in indices.extremes if surely(i >= length or i < -length))

require:
  index-range:
    that: all(-length <= i < length for i in indices.extremes) or indices.size == 0
    message: The index {strays[0]} lies outside axis {at} of {data.shape}.

casting: {role: moves, indices: [indices]}

draw:
  indices: {min: -length, max: length - 1}

rulings:
  onnxruntime-string-slices:
    wrong: [onnxruntime]
    when: data.dtype == STRING and prod(data.shape[at + 1:]) > 1
    reason: It copies only the first string of each slice.

examples:
  - title: Looking up rows
    inputs:
      data: {type: float, data: [[1, 2], [3, 4], [5, 6]]}
      indices: {type: int64, data: [2, 0, 2]}
    outputs:
      output: {type: float, data: [[5, 6], [1, 2], [5, 6]]}
  - title: A scalar index removes the axis
    attributes: {axis: 1}
    inputs:
      data: {type: float, data: [[1, 2], [3, 4], [5, 6]]}
      indices: {type: int64, data: 1}
    outputs:
      output: {type: float, data: [2, 4, 6]}
  - title: Three rows have no row 3
    inputs:
      data: {type: float, shape: [3, 2]}
      indices: {type: int64, data: [3]}
    breaks: index-range
