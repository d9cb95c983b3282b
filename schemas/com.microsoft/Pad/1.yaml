category: shape
summary: Adds elements before and after each axis, or trims them.
known_as: {pytorch: [pad], numpy: [pad], tensorflow: [pad]}
description: |
  An axis with the dim $d$ gets $b$ new elements at its start and $e$ at its end, so that its dim becomes
  $b + d + e$. A negative amount removes elements instead. The standard has had the same function since
  opset 11.

types:
  T: [floats]

inputs:
  - name: data
    type: T
    description: The tensor to pad.
  - name: pads
    type: int64
    description: >-
      All the $b$ in the order of the axes, then all the $e$: a vector, or a matrix of one row.
  - name: value
    type: T
    optional: true
    description: The one element that the mode `constant` fills in. Without it, zero.

outputs:
  - name: output
    type: T
    shape: (b + d + e for d, b, e in zip(data.shape, pads.value[:data.rank], pads.value[data.rank:]))
    description: The padded tensor, of the same rank.

attributes:
  mode:
    type: string
    default: constant
    description: Where the new elements come from.
    values:
      constant: They all equal `value`.
      reflect: The data is mirrored at its outermost element, which is not repeated.
      edge: The outermost element is repeated.
      wrap: The data goes on from its other end.

require:
  two-amounts-each:
    that: pads.shape in ((2 * data.rank,), (1, 2 * data.rank))
    message: Padding {data.rank} axes takes a row of {2 * data.rank} amounts, not the shape {pads.shape}.
  something-to-copy:
    that: >-
      mode == "constant" or all(d != 0 or b + e <= 0 for d, b, e in zip(data.shape, pads.value[:data.rank],
      pads.value[data.rank:]))
    message: The mode {mode} copies elements, but a padded axis of {data.shape} has none.
  one-value:
    that: value is None or mode != "constant" or value.size == 1
    message: value must be one element, but has the shape {value.shape}.

function:
  imports: {ai.onnx: 21}
  body: |
    filler = Reshape(value, const(())) if value is not None and mode == "constant" else None
    output = Pad(data, Reshape(pads, const((-1,))), filler, mode=mode)

draw:
  pads:
    shapes: ((2 * data.rank,), (1, 2 * data.rank))
    min: 0
    max: 2
  value:
    shapes: ((1,),)

examples:
  - title: A column of nines on the left
    inputs:
      data: {type: float, data: [[1, 2], [3, 4]]}
      pads: {type: int64, data: [[0, 1, 0, 0]]}
      value: {type: float, data: [9]}
    outputs:
      output: {type: float, data: [[9, 1, 2], [9, 3, 4]]}
  - title: Each axis has two amounts
    inputs:
      data: {type: float, shape: [2, 3]}
      pads: {type: int64, data: [1, 1]}
    breaks: two-amounts-each
  - title: An empty axis has no edge
    attributes: {mode: edge}
    inputs:
      data: {type: float, shape: [0]}
      pads: {type: int64, data: [1, 1]}
    breaks: something-to-copy
  - title: The value is one element
    inputs:
      data: {type: float, shape: [2]}
      pads: {type: int64, data: [1, 1]}
      value: {type: float, shape: [2]}
    breaks: one-value
