use: [legacy_in_place, elementwise_equal_shapes]
category: arithmetic
summary: Averages any number of tensors element by element.
known_as: {tensorflow: [Average]}
description: |
  The elements $x_1, \dots, x_n$ that the inputs have at one position give

  $$y = \frac{x_1 + \dots + x_n}{n}$$

  For the mean within one tensor, see ReduceMean.

types:
  T: [floats]

inputs:
  - name: data_0
    type: T
    variadic: true
    description: The $n$ tensors to combine. A single one passes through unchanged.

outputs:
  - name: mean
    type: T
    shape: result_shape
    description: The averages, in the shape that all inputs share.

examples:
  - title: Three vectors
    inputs:
      data_0:
        - {type: float, data: [1, 5, 3]}
        - {type: float, data: [4, 2, 0]}
        - {type: float, data: [1, 2, 9]}
    outputs:
      mean: {type: float, data: [2, 3, 4]}
  - title: The shapes must be equal
    inputs:
      data_0:
        - {type: float, shape: [2, 3]}
        - {type: float, shape: [3]}
    breaks: same-shape
