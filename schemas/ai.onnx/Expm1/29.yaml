category: math
summary: Computes the exponential less 1, accurately near zero.
description: |
  Each element $x$ becomes

  $$y = e^x - 1$$

  The difference is taken before any rounding. So a tiny $x$ gives nearly $x$, where Exp followed by Sub
  would give 0.

  A zero keeps its sign, $-\infty$ gives -1, and $+\infty$ and NaN pass through.

types:
  T: [floats, bfloat16]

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

examples:
  - title: Around zero
    inputs:
      input: {type: float, data: [-1, 0, 1]}
    outputs:
      output: {type: float, data: [-0.6321, 0, 1.7183]}
