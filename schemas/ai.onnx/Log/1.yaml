use: legacy_in_place
category: math
summary: Takes the natural logarithm of each element.
known_as: {pytorch: [log], numpy: [log], tensorflow: [log]}
description: |
  Each element $x$ becomes

  $$y = \ln x$$

  Zero gives $-\infty$, and anything below it gives NaN.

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

draw:
  input: {min: 0.03125}

examples:
  - title: Three logarithms
    inputs:
      input: {type: float, data: [0.5, 1, 10]}
    outputs:
      output: {type: float, data: [-0.6931, 0, 2.3026]}
