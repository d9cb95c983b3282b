category: math
summary: Finds the angle whose tangent is each element.
known_as: {pytorch: [atan, arctan], numpy: [arctan, atan], tensorflow: [atan]}
description: |
  Each element $x$ becomes

  $$y = \arctan x$$

  The angle lies between $-\pi/2$ and $\pi/2$, which the infinities reach.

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
    description: The angles $y$ in radians, in the shape of `input`.

examples:
  - title: Three angles
    inputs:
      input: {type: float, data: [-1, 0, 100]}
    outputs:
      output: {type: float, data: [-0.7854, 0, 1.5608]}
