use: reduce
summary: Takes the median along some axes.
description: The result is the middle one of the sorted values.

types:
  T: [floats, counts]

examples:
  add:
    - title: Each row gives one value
      attributes: {axes: [1], keepdims: 0}
      inputs:
        data: {type: float, shape: [N, 3]}
      outputs:
        reduced: {type: float, shape: [N]}
