# Softmax, LogSoftmax and Hardmax, while they work on the rows of a flattened input.
category: activation

types:
  T: [floats]

inputs:
  - name: input
    type: T
    description: The scores $x$.

outputs:
  - name: output
    type: T
    shape: input.shape
    description: The values $y$, in the shape of `input`.

attributes:
  axis:
    type: int
    default: 1
    description: The first of the axes that make up a row. All later axes belong to the row too.

require:
  split-point:
    that: -input.rank <= axis <= input.rank
    message: The shape {input.shape} cannot be split into rows at axis {axis}.

rulings:
  reference-one-axis:
    wrong: [reference]
    when: axis not in (-1, input.rank - 1)
    reason: It takes the axis alone, as from version 13 on, and not with those after it.

examples:
  - title: A matrix has no fourth axis
    attributes: {axis: 3}
    inputs:
      input: {type: float, shape: [2, 3]}
    breaks: split-point
