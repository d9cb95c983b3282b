use: reduce
summary: Finds the greatest element along some axes.
known_as: {pytorch: [amax, max, any], numpy: [max, amax, any], tensorflow: [reduce_max, reduce_any]}
description: |
  Elements $x_i$ whose positions differ only on the reduced axes become one value:

  $$y = \max_i x_i$$

  With no elements, $y$ is the lowest value of its type, which for floats is $-\infty$.

outputs:
  - name: reduced
    value: (max(lane) for lane in integer_lanes)

casting:
  role: compares
  unless: any(data.shape[axis] == 0 for axis in at)  # Then the result is an end of the type's range.

instead:
  - when: data.size == 0 and known(with_ones) and data.dtype in (FLOAT16, FLOAT, DOUBLE)
    opset: 13
    body: reduced = Expand(like(-inf, data), const(with_ones if keepdims else without_axes, INT64))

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
        reduced: {type: float, data: [3, 8]}
    - title: The whole tensor
      inputs:
        data: {type: float, data: [[3, -4], [-6, 8]]}
      outputs:
        reduced: {type: float, data: [[8]]}
