extends: 13
changes: Adds `allowzero`, with which a `0` in `shape` makes an empty dim.
description: |
  The result holds the same elements as `data`, in the same row-major order, so both shapes must
  have the same product. An empty `shape` makes a scalar. Two entries of `shape` are special:

  - `0` copies the dim that `data` has at the same position, unless `allowzero` is set.
  - `-1`, which may occur once, stands for whatever dim makes the products equal. Beside a literal
    zero any dim would do that, so the two cannot be combined.

attributes:
  allowzero:
    type: int
    default: 0
    description: If not 0, a `0` in `shape` is a dim of length zero, and copies nothing.

let:
  copied: () if allowzero else positions_of(entries, 0)

require:
  zero-or-inferred:
    that: not (allowzero and 0 in entries and -1 in entries)
    message: With allowzero, the shape {entries} cannot have both 0 and -1.

migrate:
  down_in_words: Drop `allowzero`. If a 0 in the shape stood for an empty axis, use ConstantOfShape.
  down:
    # A 0 that stands where the data has a 0 too means the same either way.
    - when: >-
        not allowzero
        or surely(all(d != 0 or (i < data.rank and data.shape[i] == d) for i, d in enumerate(entries)))
      set: {allowzero: null}
    - when: surely(0 in entries)
      body: reshaped = like(ConstantOfShape(shape), data)
    - set: {allowzero: null}
      warning: Without allowzero, Reshape fails or gives another shape if its result is empty.

examples:
  add:
    - title: Reshaping an empty tensor
      attributes: {allowzero: 1}
      inputs:
        data: {type: float, shape: [2, 0], data: []}
        shape: {type: int64, data: [0, 5]}
      outputs:
        reshaped: {type: float, shape: [0, 5], data: []}
    - title: Nothing can be inferred beside a zero
      attributes: {allowzero: 1}
      inputs:
        data: {type: float, shape: [0, 3]}
        shape: {type: int64, data: [0, -1]}
      breaks: zero-or-inferred
