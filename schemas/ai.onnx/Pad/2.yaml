extends: 1
changes: Renames `paddings` to `pads`, and allows negative amounts.

summary: Adds elements before and after each axis, or trims them.
description: |
  Each padded axis, with the dim $d$, gets $b$ new elements at its start and $e$ at its end, so that its dim
  becomes $b + d + e$. A negative amount removes that many elements instead, before any are added. The
  amounts are one flat list: all the $b$ in the order of the axes, then all the $e$.

  `mode` decides what the new elements hold. Only a constant can fill an axis that is empty.

attributes:
  paddings: null
  pads:
    type: ints
    required: true
    description: The amounts, two for each axis.

let:
  amounts: pads

migrate:
  up_in_words: Rename `paddings` to `pads`.
  up:
    - set: {pads: paddings, paddings: null}
  down_in_words: Rename `pads` to `paddings`.
  down:
    - when: any(n < 0 for n in pads)
      impossible: Pad cannot crop before opset 2.
    - set: {paddings: pads, pads: null}

draw:
  paddings: null
  pads:
    length: 2 * k
    among: (-1, 0, 0, 1, 1, 2, 3)

examples:
  - title: A column of zeros on the left
    attributes: {pads: [0, 1, 0, 0]}
    inputs:
      data: {type: float, data: [[1, 2], [3, 4]]}
    outputs:
      output: {type: float, data: [[0, 1, 2], [0, 3, 4]]}
