use: legacy_in_place
category: activation
summary: Scales negative elements by learned slopes.
known_as: {pytorch: [prelu], tensorflow: [PReLU]}
description: |
  Each element $x$, with the slope $s$ that applies to it, becomes

  $$y = \begin{cases} s x & x < 0 \\ x & x \ge 0 \end{cases}$$

types:
  T: [floats]

inputs:
  - name: X
    type: T
    description: The values $x$, of any shape.
  - name: slope
    type: T
    description: The slopes $s$, usually one for each channel. A single one serves all elements.

outputs:
  - name: Y
    type: T
    shape: X.shape
    description: The values $y$, in the shape of `X`.

casting: {role: computes}

examples:
  - title: One slope for all elements
    inputs:
      X: {type: float, data: [[-2, 3], [-4, 1]]}
      slope: {type: float, data: [0.5]}
    outputs:
      Y: {type: float, data: [[-1, 3], [-2, 1]]}
