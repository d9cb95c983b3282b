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
    flag: true
    description: If not 0, a `0` in `shape` is a dim of length zero, and copies nothing.

let:
  meant: >-
    entries if not unsure
    else (d if known(d) or granted(d >= 0) else unknown for d in entries) if allowzero
    else replace(entries, unsure, meanings)
  copied: () if allowzero else positions_of(meant, 0)

require:
  zero-or-inferred:
    that: not (allowzero and 0 in entries and -1 in entries)
    message: With allowzero, the shape {entries} cannot have both 0 and -1.

migrate:
  down_in_words: >-
    Drop `allowzero` where no entry of the shape is 0, which is a premise if the sizes of the inputs decide it. If
    one surely is, use ConstantOfShape. If the data decide, first give the input an empty axis wherever the
    shape has a 0, for that 0 to copy.
  down:
    # A 0 that stands where the data has a 0 too means the same either way.
    - when: >-
        not allowzero
        or surely(all(d != 0 or (i < data.rank and data.shape[i] == d) for i, d in enumerate(entries)))
      set: {allowzero: null}
    - when: surely(0 in entries)
      body: reshaped = like(ConstantOfShape(shape), data)
    # Entries that follow from the sizes of the inputs are taken to be positive, as `accepts` knows of the result.
    - when: >-
        granted(all(d >= 1 for i, d in enumerate(entries)
        if not surely(d == -1 or i < data.rank and data.shape[i] == d)))
      set: {allowzero: null}
    - body: |
        # The elements go on a last axis, after an axis of 1 for each entry.
        ones = const(repeat(1, shape.size), INT64) if known(shape.size) else Expand(const(1), Shape(shape))
        lined_up = Reshape(data, Concat(ones, const((-1,)), axis=0))
        # Each of those axes becomes empty if its entry is 0, in which case there are no elements anyway.
        kept = Cast(Cast(shape, to=BOOL), to=INT64)
        if data.dtype == BFLOAT16:
            hollowed = Slice(lined_up, Sub(kept, kept), kept)
        else:
            hollowed = Expand(lined_up, Concat(kept, const((1,)), axis=0))
        reshaped = Reshape(hollowed, shape)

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
