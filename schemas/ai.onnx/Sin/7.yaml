category: math
summary: Takes the sine of each angle.
known_as: {pytorch: [sin], numpy: [sin], tensorflow: [sin]}
description: |
  Each element $x$ becomes

  $$y = \sin x$$

  An infinite angle gives NaN.

types:
  T: [floats]

inputs:
  - name: input
    type: T
    differentiable: true
    description: The angles $x$, in radians.

outputs:
  - name: output
    type: T
    shape: input.shape
    differentiable: true
    description: The values $y$, in the shape of `input`.

examples:
  - title: 0, 30 and 90 degrees
    inputs:
      input: {type: float, data: [0, 0.5236, 1.5708]}
    outputs:
      output: {type: float, data: [0, 0.5, 1]}
