category: shape
summary: Inserts axes of length 1.
known_as: {pytorch: [unsqueeze], numpy: [expand_dims], tensorflow: [expand_dims]}
description: |
  The result has one more axis than `data` for each entry of `axes`. The entries are positions in the
  result, in any order and without repeats. Those positions get length 1, and the dims of `data` fill
  the others from left to right. The elements and their order stay as they are.

types:
  T: [all_ir3]

inputs:
  - name: data
    type: T
    description: The tensor that gains axes.

outputs:
  - name: expanded
    type: T
    shape: with_axes(data.shape, at, 1)
    value: data.value
    spread: data.spread
    description: The elements of `data` under the longer shape.

attributes:
  axes:
    type: ints
    required: true
    description: Where the new axes lie in the result, counted from the front.

let:
  listed: axes
  at: normalize_axes(listed, data.rank + len(listed))

require:
  negative-axis:
    that: all(a >= 0 for a in axes)
    message: The axes {axes} include a negative one, which the standard allows only from opset 11.
    severity: warning

casting: {role: moves}

instead:
  - opset: 13
    body: |
      dims = with_axes(data.shape, at, 1)
      target = (dim if known(dim) else -1 for dim in dims)
      if count(target, -1) > 1 or 0 in target:
          raise Impossible("a Reshape can leave only one dim open, and takes no 0")
      expanded = Reshape(data, const(target, INT64))
  # For axes that are fed. Each other position of the result takes the next dim of the data.
  - when: not known(listed) and known((len(listed), data.rank))
    opset: 14
    body: |
      rank, column = data.rank + len(listed), Reshape(axes, const((-1, 1)))
      is_named = Or(Equal(column, const(range(rank))), Equal(column, const(range(-rank, 0))))
      kept = Sub(const(1, INT32), ReduceSum(Cast(is_named, to=INT32), const((0,)), keepdims=0))
      dims = Gather(Concat(const((1,)), Shape(data), axis=0), Mul(kept, CumSum(kept, const(0))))
      expanded = Reshape(data, dims, allowzero=None if surely(data.size > 0) else 1)

draw:
  axes:
    shapes: ((1,), (2,), (3,))
    order: distinct
    min: -data.rank - len(listed)
    max: data.rank + len(listed) - 1

rulings:
  reference-order:
    wrong: [reference]
    when: len(listed) > 1 and listed != sorted(at)
    reason: It inserts the axes one by one, in the order of the list.

examples:
  - title: An axis on either side
    attributes: {axes: [0, 2]}
    inputs:
      data: {type: float, data: [1, 2]}
    outputs:
      expanded: {type: float, data: [[[1], [2]]]}
  - title: Counting from the back comes later
    attributes: {axes: [-1]}
    inputs:
      data: {type: float, shape: [2]}
    breaks: negative-axis
