use: reduce
summary: Takes the logarithm of the sum of exponentials along some axes.
known_as: {pytorch: [logsumexp], tensorflow: [reduce_logsumexp]}
description: |
  Elements $x_i$ whose positions differ only on the reduced axes become one value:

  $$y = \ln \sum_i e^{x_i}$$

  With no elements, $y$ is $-\infty$ in a float type, and has no defined value in any other.

open:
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
        reduced: {type: float, data: [2.3133, 4.3133]}
    - title: The whole tensor
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
      outputs:
        reduced: {type: float, data: [[4.4402]]}
