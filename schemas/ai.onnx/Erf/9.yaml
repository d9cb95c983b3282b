category: math
summary: Applies the Gauss error function to each element.
known_as: {pytorch: [erf], tensorflow: [erf]}
description: |
  Each element $x$ becomes

  $$y = \frac{2}{\sqrt{\pi}} \int_0^x e^{-t^2} \, dt$$

  The function is odd, and rises from -1 to 1.

types:
  T: [numbers]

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
      output: {type: float, data: [-0.8427, 0, 0.9953]}
