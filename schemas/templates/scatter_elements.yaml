# Scatter, and ScatterElements, which is its later name.
defines:
  replaced: The elements of the result, if each update replaces one.

use: element_indices
description: |
  The result starts as a copy of `data`. Each update then goes to its own coordinates, except on `axis`,
  where its index stands instead. For matrices and `axis` 1:

  $$\text{output}[i, \text{indices}[i, j]] \leftarrow \text{updates}[i, j]$$

  On an axis of length $s$, an index lies from $-s$ to $s - 1$, and a negative one counts from the end.
  Updates that replace an element must not meet in one place, since their order is not defined.

types:
  T: [all_ir3]
  Tind: [int32, int64]

inputs:
  - name: data
    type: T
    description: The tensor to start from, of rank 1 or more.
  - name: indices
    type: Tind
    shape: (*extent,)
    description: The positions on `axis`, with the rank of `data`. No other dim exceeds that of `data`.
  - name: updates
    type: T
    shape: (*extent,)
    description: One new value for each index.

outputs:
  - name: output
    type: T
    shape: having_axes(data.shape, (axis,))
    value: replaced
    description: The updated copy.

attributes:
  axis:
    type: int
    default: 0
    description: The axis on which the indices apply. A negative one counts from the last.

let:
  replaced: overwritten(data, targets, updates.value)

draw:
  extent:
    length: data.rank
    min: 1
    max: (min(d, 3) for d in data.shape)

open:
  repeated-place:
    when: >-
      len(distinct(replace(place, (at,), (i % data.shape[at],)) for place, i in zip(places(indices.shape),
      indices.value))) < indices.size
    reason: Which of two updates to one place stays.

examples:
  - title: One update in each row
    attributes: {axis: 1}
    inputs:
      data: {type: float, data: [[1, 2, 3], [4, 5, 6]]}
      indices: {type: int64, data: [[2], [0]]}
      updates: {type: float, data: [[30], [40]]}
    outputs:
      output: {type: float, data: [[1, 2, 30], [40, 5, 6]]}
  - title: The ranks must agree
    inputs:
      data: {type: float, shape: [2, 3]}
      indices: {type: int64, shape: [2]}
      updates: {type: float, shape: [2]}
    breaks: same-rank
  - title: There are more rows of indices than of data
    attributes: {axis: 1}
    inputs:
      data: {type: float, shape: [2, 3]}
      indices: {type: int64, shape: [4, 1]}
      updates: {type: float, shape: [4, 1]}
    breaks: indices-fit
  - title: An index is too large
    inputs:
      data: {type: float, shape: [2]}
      indices: {type: int64, data: [2]}
      updates: {type: float, shape: [1]}
    breaks: index-range
