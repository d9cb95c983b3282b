category: shape
summary: Inserts one axis with a dim of 1.
known_as: {pytorch: [unsqueeze], numpy: [expand_dims], tensorflow: [expand_dims]}
description: |
  The elements and their order stay as they are. This is Unsqueeze for a single axis.

types:
  T: [all_ir3]

inputs:
  - name: X
    type: T
    description: The tensor, of the rank $r$.
  - name: axis
    type: int32
    description: >-
      One number from $-r - 1$ to $r$: the place of the new axis. A negative one counts from the last.

outputs:
  - name: Y
    type: T
    shape: with_axes(X.shape, (normalize_axis(axis.item, X.rank + 1),), 1)
    value: X.value
    spread: X.spread
    description: The same elements, at the rank $r + 1$.

require:
  one-axis:
    that: axis.size == 1 and axis.rank <= 1
    message: axis must be one number, but has the shape {axis.shape}.

function:
  imports: {ai.onnx: 21}
  body: |
    Y = Unsqueeze(X, Reshape(Cast(axis, to=INT64), const((1,))))

draw:
  axis:
    shapes: ((),)
    min: -X.rank - 1
    max: X.rank

examples:
  - title: A vector becomes a column
    inputs:
      X: {type: float, data: [1, 2]}
      axis: {type: int32, data: -1}
    outputs:
      Y: {type: float, data: [[1], [2]]}
  - title: One axis at a time
    inputs:
      X: {type: float, shape: [N, 3]}
      axis: {type: int32, shape: [2]}
    breaks: one-axis
