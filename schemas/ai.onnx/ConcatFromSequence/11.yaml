category: sequence
summary: Joins the tensors of a sequence along one axis, or stacks them along a new one.
known_as: {pytorch: [stack], numpy: [stack], tensorflow: [stack]}
description: |
  Joining is as in Concat: the items agree on every dim but that of `axis`, where their dims add up.
  Stacking first gives each item a new axis of length 1 there, so the items must have one shape. The
  sequence cannot be empty.

types:
  S: [seq(all_ir3)]
  T: [all_ir3]

inputs:
  - name: input_sequence
    type: S
    description: The tensors, all of one rank.

outputs:
  - name: concat_result
    type: T
    dtype: input_sequence.element.dtype
    shape: with_axes(shared, (at,), length) if new_axis else replace(shared, (at,), (total,))
    value: unknown if new_axis else joined(items, at)
    description: The joined or stacked tensor.

attributes:
  axis:
    type: int
    required: true
    description: >-
      The axis to join along. A negative one counts from the last. When stacking, it is an axis of the
      result.
  new_axis:
    type: int
    default: 0
    description: Whether the axis is a new one.
    values:
      0: >-
        No: the items are joined.
      1: >-
        Yes: the items are stacked.

let:
  items: input_sequence.value
  length: input_sequence.length
  rank: >-
    same(input_sequence.element.rank, *(x.rank for x in items)) if known(len(items))
    else input_sequence.element.rank
  at: normalize_axis(axis, rank + new_axis)
  total: sum(x.shape[at] for x in items) if known(len(items)) else length * input_sequence.element.shape[at]
  free: () if new_axis else (at,)
  shared: >-
    same(*(replace(x.shape, free, (unknown,)) for x in items)) if known(len(items))
    else input_sequence.element.shape

require:
  not-empty:
    that: length != 0
    message: An empty sequence has nothing to join.

examples:
  - title: Joining
    attributes: {axis: 0}
    inputs:
      input_sequence: {type: seq(float), items: [{type: float, data: [1, 2]}, {type: float, data: [3]}]}
    outputs:
      concat_result: {type: float, data: [1, 2, 3]}
  - title: Stacking as columns
    attributes: {axis: 1, new_axis: 1}
    inputs:
      input_sequence: {type: seq(float), items: [{type: float, data: [1, 2]}, {type: float, data: [3, 4]}]}
    outputs:
      concat_result: {type: float, data: [[1, 3], [2, 4]]}
  - title: There must be an item
    attributes: {axis: 0}
    inputs:
      input_sequence: {type: seq(float), items: []}
    breaks: not-empty
