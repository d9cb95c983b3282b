category: math
summary: Takes the tangent of each angle.
known_as: {pytorch: [tan], numpy: [tan], tensorflow: [tan]}
description: |
  Each element $x$ becomes

  $$y = \tan x = \frac{\sin x}{\cos x}$$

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

draw:
  input: {min: -1.5, max: 1.5}

examples:
  - title: -45, 0 and 45 degrees
    inputs:
      input: {type: float, data: [-0.7854, 0, 0.7854]}
    outputs:
      output: {type: float, data: [-1, 0, 1]}
