use: legacy_in_place
category: math
summary: Raises e to the power of each element.
known_as: {pytorch: [exp], numpy: [exp], tensorflow: [exp]}
description: |
  Each element $x$ becomes

  $$y = e^x$$

  A result too large for the type is $+\infty$, and $-\infty$ gives 0.

types:
  T: [floats]

inputs:
  - name: input
    type: T
    description: The values $x$, of any shape.

outputs:
  - name: output
    type: T
    shape: input.shape
    description: The values $y$, in the shape of `input`.

examples:
  - title: Three powers of e
    inputs:
      input: {type: float, data: [-1, 0, 1]}
    outputs:
      output: {type: float, data: [0.3679, 1, 2.7183]}
