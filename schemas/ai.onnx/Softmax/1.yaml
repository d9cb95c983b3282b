use: softmax
summary: Turns scores into probabilities that add up to 1.
known_as: {pytorch: [softmax], tensorflow: [softmax]}
description: |
  The input is read as a matrix: the axes before `axis` pick a row, and all the others run through it.
  The scores $x_i$ of one row become

  $$y_i = \frac{e^{x_i}}{\sum_j e^{x_j}}$$

  Adding one number to all of them changes nothing. Beside a finite score, one of $-\infty$ gives 0.

examples:
  add:
    - title: Two rows of scores
      inputs:
        input: {type: float, data: [[1, 2, 3], [5, 5, 5]]}
      outputs:
        output: {type: float, data: [[0.09, 0.2447, 0.6652], [0.3333, 0.3333, 0.3333]]}
    - title: A row spans all axes from the second
      inputs:
        input: {type: float, data: [[[1, 2], [3, 4]]]}
      outputs:
        output: {type: float, data: [[[0.0321, 0.0871], [0.2369, 0.6439]]]}
