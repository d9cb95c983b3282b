# Tuples of coordinates, on the last axis of a tensor.
parameters:
  data: The input that is indexed.
  indices: The input that holds the tuples.
  k: The length of a tuple.
  first: The first axis of `data` that a tuple addresses. Without it, 0.

defines:
  tuples: The tuples, in row-major order.
  rest: The dims of the slice that one tuple picks.

category: indexing

let:
  first: "0"
  tuples: chunks(indices.value, k)
  probes: extreme_rows(indices)
  rest: data.shape[first + k:]
  strays: >-
    (place for place in probes if any(surely(i >= d or i < -d) for i, d in zip(place, data.shape[first:])))

require:
  tuple-length:
    that: first + k <= data.rank
    message: Tuples of {k} indices address more axes than {data.shape} has from axis {first} on.
  index-range:
    that: >-
      all(-d <= i < d for place in probes for i, d in zip(place, data.shape[first:])) or indices.size == 0
    message: The index tuple {strays[0]} lies outside {data.shape[first:]}.

draw:
  k: {min: 1, max: data.rank - first}
  indices:
    min: (-d for d in data.shape[first:first + k])
    max: (d - 1 for d in data.shape[first:first + k])
