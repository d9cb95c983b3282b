use: reduce
summary: Adds up the elements along some axes.
known_as: {pytorch: [sum], numpy: [sum], tensorflow: [reduce_sum]}
description: |
  Elements $x_i$ whose positions differ only on the reduced axes become one value:

  $$y = \sum_i x_i$$

  The sum of no elements is 0.

outputs:
  - name: reduced
    value: (sum(lane) for lane in integer_lanes)

examples:
  add:
    - title: Each row
      attributes: {axes: [1], keepdims: 0}
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
      outputs:
        reduced: {type: float, data: [3, 7]}
    - title: The whole tensor
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
      outputs:
        reduced: {type: float, data: [[10]]}
