use: legacy_in_place
category: activation
summary: Squeezes each element between -1 and 1 with the hyperbolic tangent.
known_as: {pytorch: [tanh], numpy: [tanh], tensorflow: [tanh]}
description: |
  Each element $x$ becomes

  $$y = \frac{e^x - e^{-x}}{e^x + e^{-x}}$$

  The infinities give -1 and 1.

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
  - title: Around zero
    inputs:
      input: {type: float, data: [-1, 0, 2]}
    outputs:
      output: {type: float, data: [-0.7616, 0, 0.964]}
