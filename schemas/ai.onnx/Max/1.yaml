use: [legacy_in_place, elementwise_equal_shapes]
category: arithmetic
summary: Takes the greatest of several tensors at each position.
known_as: {pytorch: [maximum], numpy: [maximum], tensorflow: [maximum]}
description: |
  The elements $x_1, \dots, x_n$ that the inputs have at one position give

  $$y = \max(x_1, \dots, x_n)$$

  The standard does not say what a NaN does; in common runtimes it makes the result NaN. For the
  greatest element within one tensor, see ReduceMax.

types:
  T: [floats]

inputs:
  - name: data_0
    type: T
    variadic: true
    description: The $n$ tensors to combine. A single one passes through unchanged.

outputs:
  - name: max
    type: T
    shape: result_shape
    value: (max(xs) for xs in paired(*data_0))
    description: The maxima, in the shape that all inputs share.

casting: {role: compares}

examples:
  - title: Three vectors
    inputs:
      data_0:
        - {type: float, data: [1, 5, 3]}
        - {type: float, data: [4, 2, 0]}
        - {type: float, data: [1, 2, 9]}
    outputs:
      max: {type: float, data: [4, 5, 9]}
  - title: The shapes must be equal
    inputs:
      data_0:
        - {type: float, shape: [2, 3]}
        - {type: float, shape: [3]}
    breaks: same-shape
