use: softmax
summary: Turns scores into the logarithms of probabilities.
known_as: {pytorch: [log_softmax], tensorflow: [log_softmax]}
description: |
  The input is read as a matrix: the axes before `axis` pick a row, and all the others run through it.
  The scores $x_i$ of one row become

  $$y_i = x_i - \ln \sum_j e^{x_j}$$

  This is the logarithm of what Softmax gives, and stays finite where that would round to 0.

instead:
  - when: axis < input.rank
    opset: 13
    body: |
      row = range(axis % input.rank, input.rank)
      scores = Cast(input, to=FLOAT) if input.dtype == FLOAT16 else input
      shifted = Sub(scores, ReduceMax(scores, axes=row))
      output = Sub(shifted, Log(ReduceSum(Exp(shifted), const(row))))
      if input.dtype == FLOAT16:
          output = like(output, input)

examples:
  add:
    - title: Two rows of scores
      inputs:
        input: {type: float, data: [[1, 2, 3], [5, 5, 5]]}
      outputs:
        output: {type: float, data: [[-2.4076, -1.4076, -0.4076], [-1.0986, -1.0986, -1.0986]]}
    - title: A row spans all axes from the second
      inputs:
        input: {type: float, data: [[[1, 2], [3, 4]]]}
      outputs:
        output: {type: float, data: [[[-3.4402, -2.4402], [-1.4402, -0.4402]]]}
