use: [legacy_in_place, elementwise_equal_shapes]
category: arithmetic
summary: Adds any number of tensors element by element.
known_as: {tensorflow: [add_n]}
description: |
  The elements $x_1, \dots, x_n$ that the inputs have at one position give

  $$y = x_1 + \dots + x_n$$

  The order of the additions is not fixed, so runtimes may round differently. For the sum within one
  tensor, see ReduceSum.

types:
  T: [floats]

inputs:
  - name: data_0
    type: T
    variadic: true
    description: The $n$ tensors to combine. A single one passes through unchanged.

outputs:
  - name: sum
    type: T
    shape: result_shape
    value: (sum(xs) for xs in paired(*data_0)) if len(data_0) <= 2 else unknown
    description: The sums, in the shape that all inputs share.

examples:
  - title: Three vectors
    inputs:
      data_0:
        - {type: float, data: [1, 5, 3]}
        - {type: float, data: [4, 2, 0]}
        - {type: float, data: [1, 2, 9]}
    outputs:
      sum: {type: float, data: [6, 9, 12]}
  - title: The shapes must be equal
    inputs:
      data_0:
        - {type: float, shape: [2, 3]}
        - {type: float, shape: [3]}
    breaks: same-shape
