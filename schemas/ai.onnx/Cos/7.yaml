category: math
summary: Takes the cosine of each angle.
known_as: {pytorch: [cos], numpy: [cos], tensorflow: [cos]}
description: |
  Each element $x$ becomes

  $$y = \cos x$$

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
  - title: 0, 60 and 180 degrees
    inputs:
      input: {type: float, data: [0, 1.0472, 3.1416]}
    outputs:
      output: {type: float, data: [1, 0.5, -1]}
