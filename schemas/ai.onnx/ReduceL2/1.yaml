use: reduce
summary: Takes the Euclidean length of the elements along some axes.
known_as:
  pytorch: [norm, vector_norm]
  numpy: [norm, vector_norm]
  tensorflow: [norm, reduce_euclidean_norm]
description: |
  Elements $x_i$ whose positions differ only on the reduced axes become one value:

  $$y = \sqrt{\sum_i x_i^2}$$

  With no elements, $y$ is 0. For integers, runtimes round the root down.

open:
  integers:
    when: is_integer(data.dtype)
    reason: How a result between two integers is rounded.

examples:
  add:
    - title: Each row
      attributes: {axes: [1], keepdims: 0}
      inputs:
        data: {type: float, data: [[3, -4], [-6, 8]]}
      outputs:
        reduced: {type: float, data: [5, 10]}
    - title: The whole tensor
      inputs:
        data: {type: float, data: [[3, -4], [-6, 8]]}
      outputs:
        reduced: {type: float, data: [[11.1803]]}
