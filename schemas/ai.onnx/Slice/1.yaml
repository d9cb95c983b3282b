category: indexing
summary: Cuts a range of positions out of some of a tensor's axes.
known_as: {pytorch: [narrow, flip], numpy: [flip], tensorflow: [slice, strided_slice, reverse]}
description: |
  Along `axes[i]`, the result keeps the positions from `starts[i]` up to, but not including, `ends[i]`.
  Axes that are not listed stay whole, and the rank never changes.

  For an axis of length $n$, a negative bound has $n$ added to it, and each bound is then clamped to
  $[0, n]$. A very large end therefore means "all the rest". If the end does not lie after the
  start, the axis becomes empty.

types:
  T: [all_ir3]

inputs:
  - name: data
    type: T
    description: The tensor to cut from.

outputs:
  - name: output
    type: T
    shape: replace(data.shape, at, (slice_len(data.shape[a], s, e, t) for a, s, e, t in cuts))
    value: taken(data, at, (slice_indices(data.shape[a], s, e, t) for a, s, e, t in cuts))
    spread: spread_of_slice(data, cuts)
    description: The part that lies within all the ranges.

attributes:
  axes:
    type: ints
    computed_default: listed
    description: The axes to cut, each at most once. Without it, they are the first few, one for each start.
  ends:
    type: ints
    required: true
    description: For each axis that is cut, the position at which to stop.
  starts:
    type: ints
    required: true
    description: For each axis that is cut, the first position to keep.

let:
  firsts: starts
  stops: ends
  listed: default(axes, range(cut_count))
  strides: repeat(1, cut_count)
  cut_count: len(firsts) if known(len(firsts)) else len(stops)
  at: normalize_axes(listed, data.rank)
  cuts: zip(at, firsts, stops, strides)

require:
  same-length:
    that: all(len(entries) == cut_count for entries in (stops, listed, strides))
    message: The starts {firsts}, ends {stops} and axes {listed} must have the same length.

casting: {role: moves}

draw:
  starts:
    shapes: ((n,) for n in range(1, data.rank + 1))
    among: (-100, -3, -2, -1, 0, 0, 0, 1, 1, 2)
  ends:
    length: len(firsts)
    among: (-100, -1, 1, 2, 3, 4, 100, 2147483647)
  axes: {length: len(firsts), order: distinct, min: -data.rank, max: data.rank - 1}

examples:
  - title: The last two columns
    attributes: {starts: [-2], ends: [100], axes: [1]}
    inputs:
      data: {type: float, data: [[1, 2, 3], [4, 5, 6]]}
    outputs:
      output: {type: float, data: [[2, 3], [5, 6]]}
  - title: Each start needs an end
    attributes: {starts: [0, 0], ends: [1]}
    inputs:
      data: {type: float, shape: [2, 3]}
    breaks: same-length
