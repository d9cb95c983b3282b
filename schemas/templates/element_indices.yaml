# An index for each element, which replaces its coordinate on one axis.
parameters:
  data: The input that is indexed.
  indices: The input that holds the indices.
  axis: The axis on which they apply.

defines:
  at: That axis, counted from the front.
  targets: The coordinates in `data` that each index stands for.

category: indexing

let:
  at: normalize_axis(axis, same(data.rank, indices.rank))
  length: data.shape[at]
  strays: (i for i in indices.extremes if surely(i >= length or i < -length))
  targets: (replace(place, (at,), (i,)) for place, i in zip(places(indices.shape), indices.value))

require:
  same-rank:
    that: indices.rank == data.rank
    message: The indices {indices.shape} must have the rank of the data {data.shape}.
  indices-fit:
    that: >-
      indices.size == 0 or all(a == at or n <= d for a, (n, d) in enumerate(zip(indices.shape, data.shape)))
    message: Except on axis {at}, the indices {indices.shape} cannot be larger than the data {data.shape}.
  index-range:
    that: all(-length <= i < length for i in indices.extremes) or indices.size == 0
    message: The index {strays[0]} lies outside axis {at} of {data.shape}.

draw:
  indices:
    min: -data.shape[at]
    max: data.shape[at] - 1
