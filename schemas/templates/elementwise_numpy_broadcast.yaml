# What opset 7 does to a binary operator that used elementwise_legacy_broadcast.
needs: [left, right]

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
