# The last axis of `indices` holds tuples of coordinates. They address the axes of `data` from `first` on.
needs: [data, indices, k]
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
