category: indexing
summary: Cuts ranges out of a tensor, with bounds that are inputs.
description: |
  This is what Slice became in opset 10, without steps. Along `axes[i]`, the result keeps the positions from
  `starts[i]` up to, but not including, `ends[i]`. A negative bound counts from the end, and bounds are
  clamped to the axis.

types:
  T: [all_ir3]
  Tind: [int32, int64]

inputs:
  - name: data
    type: T
    description: The tensor to cut from.
  - name: starts
    type: Tind
    shape: (cut_count,)
    description: For each axis that is cut, the first position to keep.
  - name: ends
    type: Tind
    shape: (cut_count,)
    description: For each axis that is cut, the position at which to stop.
  - name: axes
    type: Tind
    optional: true
    shape: (cut_count,)
    description: The axes to cut, each at most once. Without it, they are the first few, one for each start.

outputs:
  - name: output
    type: T
    shape: replace(data.shape, at, (slice_len(data.shape[a], s, e, 1) for a, s, e in cuts))
    description: The part that lies within all the ranges.

let:
  at: normalize_axes(range(cut_count) if axes is None else axes.value, data.rank)
  cuts: zip(at, starts.value, ends.value)

function:
  body: |
    if not known((at, starts.value, ends.value)):
        raise Impossible("below opset 10, Slice takes only constant bounds")
    output = Slice(data, starts=starts.value, ends=ends.value, axes=at)

examples:
  - title: All but the first column
    inputs:
      data: {type: float, data: [[1, 2, 3], [4, 5, 6]]}
      starts: {type: int64, data: [1]}
      ends: {type: int64, data: [50]}
      axes: {type: int64, data: [-1]}
    outputs:
      output: {type: float, data: [[2, 3], [5, 6]]}
