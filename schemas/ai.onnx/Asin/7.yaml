category: math
summary: Finds the angle whose sine is each element.
known_as: {pytorch: [asin, arcsin], numpy: [arcsin, asin], tensorflow: [asin]}
description: |
  Each element $x$ becomes

  $$y = \arcsin x$$

  The angle lies from $-\pi/2$ to $\pi/2$. For $|x| > 1$ there is none, and the result is NaN.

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
      input: {type: float, data: [-1, 0, 0.5]}
    outputs:
      output: {type: float, data: [-1.5708, 0, 0.5236]}
