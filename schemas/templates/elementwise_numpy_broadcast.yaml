# What opset 7 does to a binary operator that used elementwise_legacy_broadcast.
parameters:
  left: The first operand.
  right: The second operand.

defines:
  result_shape: The shape to which they broadcast.
  pairs: The two elements that meet at each place of the result.

attributes:
  axis: null
  broadcast: null

let:
  trailing: null
  start: null
  result_shape: broadcast(left.shape, right.shape)
  pairs: paired(left, right)

require:
  same-shape: null
  operand-fits: null

examples:
  remove:
    - Shapes must be equal unless broadcasting is on
    - Without an axis, the last dims must match
