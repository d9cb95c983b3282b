use: softmax
summary: Marks the greatest score with 1 and the others with 0.
description: |
  The input is read as a matrix: the axes before `axis` pick a row, and all the others run through it.
  The scores $x_i$ of one row become

  $$y_i = \begin{cases} 1 & \text{if } i = \operatorname{argmax}_j x_j \\ 0 & \text{otherwise} \end{cases}$$

  Of several equal greatest scores, only the first gets the 1.

examples:
  add:
    - title: Two rows of scores
      inputs:
        input: {type: float, data: [[1, 2, 3], [5, 5, 5]]}
      outputs:
        output: {type: float, data: [[0, 0, 1], [1, 0, 0]]}
    - title: A row spans all axes from the second
      inputs:
        input: {type: float, data: [[[1, 2], [3, 4]]]}
      outputs:
        output: {type: float, data: [[[0, 0], [0, 1]]]}
