extends: 13
changes: Adds `start` and `end`, which select a run of the dims.
description: |
  The result lists the dims of `data` from axis `start` up to, but not including, axis `end`. With
  neither attribute that is the whole shape, which is empty for a scalar.

  A negative bound has the rank $r$ added to it. Each bound is then clamped to $[0, r]$, so none is
  out of range. If `start` does not lie before `end`, the result is empty.

attributes:
  end:
    type: int
    computed_default: data.rank
    description: The axis at which to stop. Without it, the dims run to the last.
  start:
    type: int
    default: 0
    description: The first axis to report.

let:
  dims: data.shape[start:end]

migrate:
  down_in_words: Drop `start` and `end`, and take that part of the shape with a Slice.
  down:
    - when: start != 0 or end is not None
      body: shape = Slice(Shape(data), const((start,)), const((default(end, 2**63 - 1),)))

draw:
  start: {min: -data.rank - 1, max: data.rank + 1}
  end: {min: -data.rank - 1, max: data.rank + 1}

examples:
  add:
    - title: Only the last dim
      attributes: {start: -1}
      inputs:
        data: {type: float, data: [[1, 2, 3], [4, 5, 6]]}
      outputs:
        shape: {type: int64, data: [3]}
