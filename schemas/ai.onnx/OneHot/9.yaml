category: creation
summary: Turns each index into a vector that marks that one position.
known_as: {pytorch: [one_hot], tensorflow: [one_hot]}
description: |
  The result has the axes of `indices`, and a new one of length `depth`. Along the new axis, the position
  that equals the index holds the "on" value, and all others the "off" value. An index outside 0 to
  `depth` - 1 marks nothing.

  Fractional indices and depths are cut to integers first.

types:
  T1: [numbers]
  T2: [numbers]
  T3: [all_ir3]

inputs:
  - name: indices
    type: T1
    description: The positions to mark, in any shape.
  - name: depth
    type: T2
    description: The length of the new axis, as a scalar or a vector of one element.
  - name: values
    type: T3
    shape: (2,)
    description: The "off" value, then the "on" value. They set the type of the result.

outputs:
  - name: output
    type: T3
    shape: with_axes(indices.shape, (normalize_axis(axis, indices.rank + 1),), trunc(depth.item))
    description: The marks, with one more axis than `indices`.

attributes:
  axis:
    type: int
    default: -1
    description: Where the new axis stands in the result. A negative one counts from the result's last axis.

require:
  one-depth:
    that: depth.size == 1 and depth.rank <= 1
    message: depth must be one number, but has the shape {depth.shape}.

casting: {role: compares}

draw:
  depth:
    shapes: ((), (1,))
    among: (1, 2, 3, 5)
  indices: {among: range(trunc(depth.item) + 1), that: indices.rank > 0}
  axis: {min: -indices.rank - 1, max: indices.rank}
  values: {order: distinct}

examples:
  - title: Three labels of four classes
    inputs:
      indices: {type: int64, data: [0, 3, 7]}
      depth: {type: int64, data: 4}
      values: {type: float, data: [0, 1]}
    outputs:
      output: {type: float, data: [[1, 0, 0, 0], [0, 0, 0, 1], [0, 0, 0, 0]]}
  - title: The depth is one number
    inputs:
      indices: {type: int64, shape: [N]}
      depth: {type: int64, shape: [2]}
      values: {type: float, shape: [2]}
    breaks: one-depth
