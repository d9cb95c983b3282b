category: math
summary: Applies the hyperbolic cosine to each element.
known_as: {pytorch: [cosh], numpy: [cosh], tensorflow: [cosh]}
description: |
  Each element $x$ becomes

  $$y = \frac{e^x + e^{-x}}{2}$$

  The result is at least 1. One too large for the type is $+\infty$.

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
      output: {type: float, data: [1.5431, 1, 3.7622]}
