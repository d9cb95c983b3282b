use: [legacy_in_place, elementwise_equal_shapes]
category: arithmetic
summary: Takes the least of several tensors at each position.
known_as: {pytorch: [minimum], numpy: [minimum], tensorflow: [minimum]}
description: |
  The elements $x_1, \dots, x_n$ that the inputs have at one position give

  $$y = \min(x_1, \dots, x_n)$$

  The standard does not say what a NaN does; in common runtimes it makes the result NaN. For the least
  element within one tensor, see ReduceMin.

types:
  T: [floats]

inputs:
  - name: data_0
    type: T
    variadic: true
    description: The $n$ tensors to combine. A single one passes through unchanged.

outputs:
  - name: min
    type: T
    shape: result_shape
    value: (min(xs) for xs in paired(*data_0))
    description: The minima, in the shape that all inputs share.

casting: {role: compares}

examples:
  - title: Three vectors
    inputs:
      data_0:
        - {type: float, data: [1, 5, 3]}
        - {type: float, data: [4, 2, 0]}
        - {type: float, data: [1, 2, 9]}
    outputs:
      min: {type: float, data: [1, 2, 0]}
  - title: The shapes must be equal
    inputs:
      data_0:
        - {type: float, shape: [2, 3]}
        - {type: float, shape: [3]}
    breaks: same-shape
