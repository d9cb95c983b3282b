use: reduce
summary: Finds the least element along some axes.
known_as: {pytorch: [amin, min, all], numpy: [min, amin, all], tensorflow: [reduce_min, reduce_all]}
description: |
  Elements $x_i$ whose positions differ only on the reduced axes become one value:

  $$y = \min_i x_i$$

  With no elements, $y$ is the highest value of its type, which for floats is $+\infty$.

outputs:
  - name: reduced
    value: (min(lane) for lane in integer_lanes)

casting:
  role: compares
  unless: any(data.shape[axis] == 0 for axis in at)  # Then the result is an end of the type's range.

instead:
  - when: data.size == 0 and known(with_ones) and data.dtype in (FLOAT16, FLOAT, DOUBLE)
    opset: 13
    body: reduced = Expand(like(inf, data), const(with_ones if keepdims else without_axes, INT64))
  - when: not is_integer(data.dtype) and len(at) > 0
    opset: 13
    body: reduced = Neg(ReduceMax(Neg(data), axes=at, keepdims=keepdims))

open:
  nothing:
    when: data.size == 0
    reason: The extreme of no elements.

examples:
  add:
    - title: Each row
      attributes: {axes: [1], keepdims: 0}
      inputs:
        data: {type: float, data: [[3, -4], [-6, 8]]}
      outputs:
        reduced: {type: float, data: [-4, -6]}
    - title: The whole tensor
      inputs:
        data: {type: float, data: [[3, -4], [-6, 8]]}
      outputs:
        reduced: {type: float, data: [[-6]]}
