use: seeded
summary: Draws classes at random, by their scores.
known_as: {pytorch: [multinomial], tensorflow: [categorical]}
description: |
  A row of scores $x$ gives class $c$ the probability

  $$\frac{e^{x_c}}{\sum_j e^{x_j}}$$

  So the scores are logarithms, and need not be normalized. All draws are independent, and a class may
  come up again.
deterministic: false

types:
  T1: [floats]
  T2: [int32, int64]

inputs:
  - name: input
    type: T1
    shape: (batch, _)
    description: The score of each class, with one row for each item.

outputs:
  - name: output
    type: T2
    dtype: dtype
    shape: (batch, sample_size)
    description: The classes drawn for each item, counted from 0.

attributes:
  dtype:
    type: int
    default: 6
    element_type: true
    description: >-
      The element type of the result: int32 or int64.
  sample_size:
    type: int
    default: 1
    min: 0
    description: The number of draws for each item.

casting: {role: none}

examples:
  - title: Three draws from two classes
    attributes: {sample_size: 3}
    inputs:
      input: {type: float, data: [[0, 1]]}
    outputs:
      output: {type: int32, shape: [1, 3]}
