extends: 1
changes: Renames `paddings` to `pads`, and allows negative amounts.

attributes:
  paddings: null
  pads:
    type: ints
    required: true
    description: The amounts, two for each axis.

let:
  amounts: pads

examples:
  - title: A column of zeros on the left
    attributes: {pads: [0, 1, 0, 0]}
    inputs:
      data: {type: float, data: [[1, 2], [3, 4]]}
    outputs:
      output: {type: float, data: [[0, 1, 2], [0, 3, 4]]}
