use: reduce
summary: Adds up the magnitudes of the elements along some axes.
description: |
  Elements $x_i$ whose positions differ only on the reduced axes become one value:

  $$y = \sum_i |x_i|$$

  With no elements, $y$ is 0.

casting: {role: computes}

examples:
  add:
    - title: Each row
      attributes: {axes: [1], keepdims: 0}
      inputs:
        data: {type: float, data: [[3, -4], [-6, 8]]}
      outputs:
        reduced: {type: float, data: [7, 14]}
    - title: The whole tensor
      inputs:
        data: {type: float, data: [[3, -4], [-6, 8]]}
      outputs:
        reduced: {type: float, data: [[21]]}
