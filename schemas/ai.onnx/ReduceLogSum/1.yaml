use: reduce
summary: Takes the logarithm of the sum along some axes.
description: |
  Elements $x_i$ whose positions differ only on the reduced axes become one value:

  $$y = \ln \sum_i x_i$$

  With no elements, $y$ is $-\infty$ in a float type, and has no defined value in any other.

draw:
  data: {min: 0.125}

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
        reduced: {type: float, data: [1.0986, 1.9459]}
    - title: The whole tensor
      inputs:
        data: {type: float, data: [[1, 2], [3, 4]]}
      outputs:
        reduced: {type: float, data: [[2.3026]]}
