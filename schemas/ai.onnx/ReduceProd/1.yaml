use: reduce
summary: Multiplies the elements along some axes.
known_as: {pytorch: [prod], numpy: [prod], tensorflow: [reduce_prod]}
description: |
  Elements $x_i$ whose positions differ only on the reduced axes become one value:

  $$y = \prod_i x_i$$

  The product of no elements is 1.

outputs:
  - name: reduced
    value: (prod(lane) for lane in integer_lanes)

casting: {role: computes}

instead:
  - when: data.size == 0 and known(with_ones)
    opset: 13
    body: reduced = Expand(like(1, data), const(with_ones if keepdims else without_axes, INT64))

draw:
  data:
    among: (-2, -1, -0.5, 0.5, 1, 1, 2)
    that: data.size <= 24

examples:
  add:
    - title: Each row
      attributes: {axes: [1], keepdims: 0}
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
      outputs:
        reduced: {type: float, data: [2, 12]}
    - title: The whole tensor
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
      outputs:
        reduced: {type: float, data: [[24]]}
