category: activation
summary: Squeezes each element between -1 and 1 by dividing it by its size plus 1.
known_as: {pytorch: [softsign], tensorflow: [softsign]}
description: |
  Each element $x$ becomes

  $$y = \frac{x}{1 + |x|}$$

  It nears its limits far more slowly than Tanh does.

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
    description: The values $y$, in the shape of `input`.

function:
  body: |
    one = like(1.0, input)
    output = Div(input, Add(Abs(input), one, broadcast=1) if opset < 7 else Add(Abs(input), one))

examples:
  - title: Around zero
    inputs:
      input: {type: float, data: [-3, 0, 1]}
    outputs:
      output: {type: float, data: [-0.75, 0, 0.5]}
