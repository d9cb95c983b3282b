category: shape
summary: Removes axes of length 1.
known_as: {pytorch: [squeeze], numpy: [squeeze], tensorflow: [squeeze]}
description: |
  Each axis listed in `axes` must have length 1, and is missing from the result. Without `axes`,
  every axis of length 1 goes. The elements and their order stay as they are.

  Runtimes differ on an empty `axes`: some remove nothing, and others treat it as absent.

types:
  T: [all_ir3]

inputs:
  - name: data
    type: T
    description: The tensor that loses axes.

outputs:
  - name: squeezed
    type: T
    shape: >-
      without_ones if listed is None
      else either(without_ones, data.shape) if surely(listed == ())
      else without_axes(data.shape, at)
    value: data.value
    spread: data.spread
    description: The elements of `data` under the shorter shape.

attributes:
  axes:
    type: ints
    computed_default: (i for i, d in enumerate(data.shape) if d == 1)
    description: The axes to remove, counted from the front.

let:
  listed: axes
  at: normalize_axes(default(listed, ()), data.rank)
  without_ones: (d for d in data.shape if d != 1)

require:
  length-one:
    that: len(at) <= sum(not surely(d != 1) for d in data.shape) and all(data.shape[a] == 1 for a in at)
    message: Only axes of length 1 can be removed, which the axes {listed} of {data.shape} are not.
  negative-axis:
    that: all(a >= 0 for a in default(axes, ()))
    message: The axes {axes} include a negative one, which the standard allows only from opset 11.
    severity: warning

casting: {role: moves}

instead:
  - when: listed != ()
    opset: 13
    body: |
      dims = without_ones if listed is None else without_axes(data.shape, at)
      target = (dim if known(dim) else -1 for dim in dims)
      if count(target, -1) > 1 or 0 in target:
          raise Impossible("a Reshape can leave only one dim open, and takes no 0")
      squeezed = Reshape(data, const(target, INT64))
  # For axes that are fed. The dim at position j of the result has j kept axes before it.
  - when: not known(listed) and known((len(listed), data.rank)) and 0 < len(listed) < data.rank
    opset: 14
    body: |
      rank, column = data.rank, Reshape(axes, const((-1, 1)))
      is_named = Or(Equal(column, const(range(rank))), Equal(column, const(range(-rank, 0))))
      kept = Sub(const(1, INT32), ReduceSum(Cast(is_named, to=INT32), const((0,)), keepdims=0))
      is_before = Less(CumSum(kept, const(0)), const(((j + 1,) for j in range(rank - len(listed))), INT32))
      dims = Gather(Shape(data), ReduceSum(Cast(is_before, to=INT32), const((1,)), keepdims=0))
      squeezed = Reshape(data, dims, allowzero=None if surely(data.size > 0) else 1)

draw:
  axes:
    among: >-
      (positions_of(data.shape, 1), positions_of(data.shape, 1)[:1], (a - data.rank for a in
      positions_of(data.shape, 1)[-1:]))

open:
  no-axes:
    when: listed == ()
    reason: Whether an empty list of axes means none of them or all.

examples:
  - title: Removing the first axis
    attributes: {axes: [0]}
    inputs:
      data: {type: float, data: [[[1], [2]]]}
    outputs:
      squeezed: {type: float, data: [[1], [2]]}
  - title: Removing every axis of length 1
    inputs:
      data: {type: float, data: [[[1], [2]]]}
    outputs:
      squeezed: {type: float, data: [1, 2]}
  - title: A longer axis cannot go
    attributes: {axes: [1]}
    inputs:
      data: {type: float, shape: [1, 2]}
    breaks: length-one
  - title: Counting from the back comes later
    attributes: {axes: [-1]}
    inputs:
      data: {type: float, shape: [2, 1]}
    breaks: negative-axis
