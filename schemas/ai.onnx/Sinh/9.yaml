category: math
summary: Applies the hyperbolic sine to each element.
known_as: {pytorch: [sinh], numpy: [sinh], tensorflow: [sinh]}
description: |
  Each element $x$ becomes

  $$y = \frac{e^x - e^{-x}}{2}$$

  A result too large for the type is an infinity with the sign of $x$.

types:
  T: [floats]

inputs:
  - name: input
    type: T
    differentiable: true
    description: The values $x$, of any shape.

outputs:
  - name: output
    type: T
    shape: input.shape
    differentiable: true
    description: The values $y$, in the shape of `input`.

examples:
  - title: Around zero
    inputs:
      input: {type: float, data: [-1, 0, 2]}
    outputs:
      output: {type: float, data: [-1.1752, 0, 3.6269]}
