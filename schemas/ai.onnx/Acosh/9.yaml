category: math
summary: Inverts the hyperbolic cosine for each element.
known_as: {pytorch: [acosh, arccosh], numpy: [arccosh, acosh], tensorflow: [acosh]}
description: |
  Each element $x$ becomes

  $$y = \ln\left(x + \sqrt{x^2 - 1}\right)$$

  Of the two solutions, this is the one that is not negative. Below 1 the result is NaN.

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

draw:
  input: {min: 1}

examples:
  - title: From 1 up
    inputs:
      input: {type: float, data: [1, 2, 10]}
    outputs:
      output: {type: float, data: [0, 1.317, 2.9932]}
