# Before opset 7, only the right operand of a binary operator stretches, and only on request.
parameters:
  A: The first input.
  B: The second input.

defines:
  left: The first operand. An operator whose inputs have other names redefines it.
  right: The second operand, in the same way.
  trailing: How many more axes the first has than the second.
  start: The axis of the first at which the dims of the second begin.
  result_shape: The shape of the result.
  pairs: The two elements that meet at each place of the result.

attributes:
  axis:
    type: int
    computed_default: start
    description: >-
      With `broadcast`, the axis of the first input at which the dims of the second begin. Without
      `axis`, the last dims of the two line up.
  broadcast:
    type: int
    default: 0
    flag: true
    description: >-
      If 0, the inputs have one shape. Otherwise the second is repeated to fill the shape of the first.
      It may then have no more axes than the first, and either holds a single element or has the dims
      of a run of adjacent axes of the first, which `axis` locates.

let:
  left: A
  right: B
  trailing: left.rank - right.rank
  start: trailing if axis is None else axis if axis >= 0 else unknown
  result_shape: left.shape if broadcast else same(left.shape, right.shape)
  pairs: paired(left, right) if not broadcast or start == trailing or right.size == 1 else unknown

require:
  same-shape:
    that: broadcast or left.shape == right.shape
    message: The shapes {left.shape} and {right.shape} differ, and broadcasting is off.
    hint: set broadcast=1, or use opset 7 or later.
  # Exporters also stretch a dim of 1 inside the run, so that is accepted.
  operand-fits:
    that: >-
      not broadcast
      or (trailing >= 0
          and (right.size == 1 or broadcasts_to(right.shape, left.shape[start:start + right.rank])))
    message: The shape {right.shape} does not match a run of dims in {left.shape}.
    hint: set axis to the position at which the dims of the second input begin.
