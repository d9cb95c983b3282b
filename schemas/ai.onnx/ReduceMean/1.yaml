use: reduce
summary: Averages the elements along some axes.
known_as: {pytorch: [mean], numpy: [mean], tensorflow: [reduce_mean]}
description: |
  Elements $x_i$ whose positions differ only on the reduced axes become one value:

  $$y = \frac{1}{n} \sum_{i=1}^{n} x_i$$

  The standard gives no result for $n = 0$. For integers, runtimes cut a fraction off toward zero.

open:
  nothing:
    when: data.size == 0
    reason: The mean of no elements.
  integers:
    when: is_integer(data.dtype)
    reason: How a result between two integers is rounded.

examples:
  add:
    - title: Each row
      attributes: {axes: [1], keepdims: 0}
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
      outputs:
        reduced: {type: float, data: [1.5, 3.5]}
    - title: The whole tensor
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
      outputs:
        reduced: {type: float, data: [[2.5]]}
