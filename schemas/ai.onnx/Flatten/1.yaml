category: shape
summary: Reshapes a tensor into a matrix, by merging the axes on either side of a cut.
known_as: {pytorch: [flatten], tensorflow: [Flatten]}
description: |
  The axes before `axis` merge into the rows, and the rest into the columns. For a shape
  $(d_0, \dots, d_{r-1})$ and a cut at $a$, the result has the shape

  $$\left(\prod_{i < a} d_i,\ \prod_{i \ge a} d_i\right)$$

  An empty product is 1, so a cut at 0 gives one row, and a cut at $r$ one column. The elements keep
  their row-major order.

types:
  T: [floats]

inputs:
  - name: input
    type: T
    description: The tensor to reshape, of any rank.

outputs:
  - name: output
    type: T
    shape: (1 if axis == 0 else prod(input.shape[:axis]), prod(input.shape[axis:]))
    value: input.value
    spread: input.spread
    description: The elements of `input` as a matrix.

attributes:
  axis:
    type: int
    default: 1
    description: The first axis that goes into the columns, from 0 to the rank.

require:
  axis-range:
    that: -input.rank <= axis <= input.rank
    message: The shape {input.shape} cannot be cut at axis {axis}.
    hint: use an axis from 0 to {input.rank}.
  negative-axis:
    that: axis >= 0
    message: The axis {axis} is negative, which the standard allows only from opset 11.
    severity: warning

casting: {role: moves}

instead:
  - opset: 13
    body: |
      sides = (prod(input.shape[:axis]), prod(input.shape[axis:]))
      target = (side if known(side) else -1 for side in sides)
      if count(target, -1) > 1 or 0 in target:
          raise Impossible("a Reshape can leave only one dim open, and takes no 0")
      output = Reshape(input, const(target))

examples:
  - title: One row for each sample
    inputs:
      input: {type: float, data: [[[1, 2], [3, 4]], [[5, 6], [7, 8]]]}
    outputs:
      output: {type: float, data: [[1, 2, 3, 4], [5, 6, 7, 8]]}
  - title: The cut lies within the shape
    attributes: {axis: 3}
    inputs:
      input: {type: float, shape: [2, 3]}
    breaks: axis-range
  - title: Counting from the back comes later
    attributes: {axis: -1}
    inputs:
      input: {type: float, shape: [2, 3]}
    breaks: negative-axis
