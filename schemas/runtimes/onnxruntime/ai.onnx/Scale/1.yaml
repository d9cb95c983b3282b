category: math
summary: Multiplies each element by a constant.
description: |
  Each element $x$ becomes

  $$y = s x$$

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

attributes:
  scale:
    type: float
    default: 1.0
    description: The factor $s$.

function:
  from_opset: 7
  body: |
    output = Mul(input, like(scale, input))

examples:
  - title: Halves
    attributes: {scale: 0.5}
    inputs:
      input: {type: float, data: [3, -8]}
    outputs:
      output: {type: float, data: [1.5, -4]}
