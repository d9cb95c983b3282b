category: math
summary: Inverts the hyperbolic tangent for each element.
known_as: {pytorch: [atanh, arctanh], numpy: [arctanh, atanh], tensorflow: [atanh]}
description: |
  Each element $x$ becomes

  $$y = \frac{1}{2} \ln\frac{1 + x}{1 - x}$$

  The ends -1 and 1 give the infinities, and anything beyond them gives NaN.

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
  input: {min: -0.9375, max: 0.9375}

examples:
  - title: Inside the range
    inputs:
      input: {type: float, data: [-0.5, 0, 0.9]}
    outputs:
      output: {type: float, data: [-0.5493, 0, 1.4722]}
