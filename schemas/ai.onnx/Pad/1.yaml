category: shape
summary: Adds elements before and after each axis.
known_as: {pytorch: [pad], numpy: [pad], tensorflow: [pad, ZeroPadding2D]}
description: |
  Each padded axis, with the dim $d$, gets $b$ new elements at its start and $e$ at its end, so that its dim
  becomes $b + d + e$. The amounts are one flat list: all the $b$ in the order of the axes, then all the
  $e$.

  `mode` decides what the new elements hold. Only a constant can fill an axis that is empty.

types:
  T: [floats]

inputs:
  - name: data
    type: T
    description: The tensor to pad.

outputs:
  - name: output
    type: T
    shape: result
    description: The padded tensor, of the same rank.

attributes:
  mode:
    type: string
    default: constant
    description: Where the new elements come from.
    values:
      constant: They all have one given value.
      reflect: >-
        The data is mirrored at its outermost element, which is not repeated: `1 2 3` extends to `3 2 1 2 3
        2 1`. Runtimes refuse an amount above $d - 1$.
      edge: >-
        The outermost element is repeated: `1 2 3` extends to `1 1 1 2 3 3 3`.
  paddings:
    type: ints
    required: true
    description: The amounts, two for each axis.
  value:
    type: float
    default: 0.0
    description: What the mode `constant` fills in.

let:
  amounts: paddings
  at: range(data.rank)
  k: len(at)
  sides: zip(at, amounts[:k], amounts[k:])
  result: replace(data.shape, at, (b + data.shape[a] + e for a, b, e in sides))

require:
  two-amounts-each:
    that: len(amounts) == 2 * k
    message: Padding {k} axes takes {2 * k} amounts, not {amounts}.
  something-to-copy:
    that: mode == "constant" or all(data.shape[a] != 0 or b + e <= 0 for a, b, e in sides)
    message: The mode {mode} copies elements, but a padded axis of {data.shape} has none.

draw:
  paddings: {length: 2 * data.rank}

open:
  cropped-source:
    when: mode != "constant" and any(p < 0 for p in amounts) and any(p > 0 for p in amounts)
    reason: Whether what is cropped on one side can still be copied on the other.
  overlapping-crops:
    when: any(min(b, 0) + min(e, 0) + data.shape[a] < 0 for a, b, e in sides)
    reason: What it means to crop more than the axis holds.

examples:
  - title: A column of zeros on the left
    attributes: {paddings: [0, 1, 0, 0]}
    inputs:
      data: {type: float, data: [[1, 2], [3, 4]]}
    outputs:
      output: {type: float, data: [[0, 1, 2], [0, 3, 4]]}
