category: math
summary: Finds the angle whose cosine is each element.
known_as: {pytorch: [acos, arccos], numpy: [arccos, acos], tensorflow: [acos]}
description: |
  Each element $x$ becomes

  $$y = \arccos x$$

  The angle lies from 0 to $\pi$. For $|x| > 1$ there is none, and the result is NaN.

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

draw:
  input: {min: -1, max: 1}

examples:
  - title: Three angles
    inputs:
      input: {type: float, data: [-1, 0, 1]}
    outputs:
      output: {type: float, data: [3.1416, 1.5708, 0]}
