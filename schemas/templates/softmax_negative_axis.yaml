# Softmax, LogSoftmax and Hardmax from opset 11.
parameters:
  input: The input that holds the scores.

outputs:
  - name: output
    shape: having_axes(input.shape, (axis,))

attributes:
  axis:
    description: >-
      The first of the axes that make up a row. All later axes belong to the row too. A negative one
      counts from the last.

require:
  split-point: null

examples:
  add:
    - title: A matrix has no fourth axis
      attributes: {axis: 3}
      inputs:
        input: {type: float, shape: [2, 3]}
      breaks: axis-out-of-range
