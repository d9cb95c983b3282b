category: math
summary: Inverts the hyperbolic sine for each element.
known_as: {pytorch: [asinh, arcsinh], numpy: [arcsinh, asinh], tensorflow: [asinh]}
description: |
  Each element $x$ becomes

  $$y = \ln\left(x + \sqrt{x^2 + 1}\right)$$

  Every real number has such a value.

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
      output: {type: float, data: [-0.8814, 0, 1.4436]}
