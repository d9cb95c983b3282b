extends: 9
changes:
  - note: A negative index counts from the end, instead of marking nothing.
    alters_result_when: any(i < 0 for i in indices.value)
  - note: Allows any negative `axis`, not just -1.
    needed_when: axis < -1
description: |
  The result has the axes of `indices`, and a new one of length `depth`. Along the new axis, the position
  that equals the index holds the "on" value, and all others the "off" value. A negative index counts from
  the end, and one outside -`depth` to `depth` - 1 marks nothing.

  Fractional indices and depths are cut to integers first.

inputs:
  - name: indices
    differentiable: false
  - name: depth
    differentiable: false
  - name: values
    differentiable: false

outputs:
  - name: output
    differentiable: false

migrate:
  up_in_words: Keep the node if no index can be negative. Otherwise it cannot go up.
  up:
    - when: surely(indices.dtype in (UINT8, UINT16, UINT32, UINT64) or all(i >= 0 for i in indices.extremes))
      unchanged: No index is negative.
    - impossible: >-
        An index may be negative. Before opset 11 such an index marks nothing in the standard, but counts from the
        end in onnxruntime. Indices of an unsigned type, or constant ones, can move.
  down_in_words: Add `depth` to each negative index first. Count an `axis` below -1 from the front.
  down:
    - when: as needed
      opset: 11
      body: output = Self(indices, depth, values, axis=axis + indices.rank + 1)
    - when: surely(indices.dtype in (UINT8, UINT16, UINT32, UINT64) or all(i >= 0 for i in indices.extremes))
      unchanged: No index is negative.
    - body: |
        whole = Cast(indices, to=INT64)
        past_end = Reshape(Cast(depth, to=INT64), const((), INT64))
        wrapped = Where(Less(whole, const(0)), Add(whole, past_end), whole)
        places = Where(Less(wrapped, const(0)), past_end, wrapped)
        output = Self(places if bits(indices.dtype) < 32 else like(places, indices), depth, values)

draw:
  indices:
    among: range(-trunc(depth.item), trunc(depth.item) + 1)

examples:
  add:
    - title: A negative index
      inputs:
        indices: {type: int64, data: [-1]}
        depth: {type: int64, data: 3}
        values: {type: float, data: [0, 1]}
      outputs:
        output: {type: float, data: [[0, 0, 1]]}
