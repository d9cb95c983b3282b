category: indexing
summary: Keeps the slices, or the elements, that a list of flags selects.
known_as: {pytorch: [masked_select], numpy: [compress, extract], tensorflow: [boolean_mask]}
description: |
  Position $i$ of `axis` is kept if flag $i$ is true, and the order stays. If the flags end before the
  axis does, the rest is dropped. Without `axis`, the input is first laid out as one vector.

types:
  T: [all_ir3]
  T1: [bool]

inputs:
  - name: input
    type: T
    shape: (_, *_)
    description: The tensor to select from.
  - name: condition
    type: T1
    shape: (_,)
    description: The flags. Runtimes differ on a true one past the end of the axis.

outputs:
  - name: output
    type: T
    shape: (kept,) if axis is None else replace(input.shape, (at,), (kept,))
    description: What was selected, with one position for each true flag.

attributes:
  axis:
    type: int
    description: The axis along which slices are selected.

let:
  at: normalize_axis(axis, input.rank)
  length: input.size if axis is None else input.shape[at]
  most: min(length, condition.size)
  kept: data_dim(0 if surely(length == 0) else count(condition.value[:length], True), 0, most)

casting: {role: moves}

draw:
  condition:
    shapes: ((length,), (max(length - 1, 0),))

examples:
  - title: Two of three rows
    attributes: {axis: 0}
    inputs:
      input: {type: float, data: [[1, 2], [3, 4], [5, 6]]}
      condition: {type: bool, data: [true, false, true]}
    outputs:
      output: {type: float, data: [[1, 2], [5, 6]]}
  - title: Without an axis
    inputs:
      input: {type: float, data: [[1, 2], [3, 4]]}
      condition: {type: bool, data: [false, true, true]}
    outputs:
      output: {type: float, data: [2, 3]}
