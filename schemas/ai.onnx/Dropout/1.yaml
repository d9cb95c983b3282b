use: legacy_in_place
category: random
summary: Zeroes elements at random while training, and passes them through otherwise.
known_as: {pytorch: [dropout], tensorflow: [dropout]}
description: |
  In training, a mask $m$ is drawn with one entry for each element $x$: 0 with probability `ratio`,
  and else 1. The elements that survive are scaled up, so that the expected value stays $x$:

  $$y = \frac{m \, x}{1 - \mathit{ratio}}$$

  With `is_test` set, $y = x$.
deterministic: false

types:
  T: [floats]

inputs:
  - name: data
    type: T
    description: The values $x$, of any shape.

outputs:
  - name: output
    type: T
    shape: data.shape
    description: The values $y$, in the shape of `data`.
  - name: mask
    type: T
    optional: true
    shape: unknown if is_test else data.shape
    description: The mask $m$, in the shape of `data`. With `is_test`, nothing is written to it.

attributes:
  is_test:
    type: int
    default: 0
    flag: true
    description: If not 0, nothing is dropped or scaled.
  ratio:
    type: float
    default: 0.5
    description: The probability that an element is dropped.

require:
  ratio-range:
    that: 0 <= ratio < 1
    message: The ratio is {ratio}, but training needs one that is at least 0 and below 1.
    severity: warning

draw:
  ratio:
    shapes: ((),)
    among: (0, 0.25, 0.5)

open:
  random:
    when: not is_test
    reason: Which elements are dropped.
  mask:
    when: wanted(mask)
    reason: What the mask holds outside training.

examples:
  - title: Outside training, nothing changes
    attributes: {is_test: 1}
    inputs:
      data: {type: float, data: [1, 2, 3]}
    outputs:
      output: {type: float, data: [1, 2, 3]}
  - title: The ratio is not a percentage
    attributes: {ratio: 20.0}
    inputs:
      data: {type: float, shape: [3]}
    breaks: ratio-range
