category: activation
summary: Applies tanh between two factors.
description: |
  Each element $x$ becomes

  $$y = \alpha \tanh(\beta x)$$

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
  alpha:
    type: float
    required: true
    description: The outer factor $\alpha$.
  beta:
    type: float
    required: true
    description: The inner factor $\beta$.

function:
  from_opset: 7
  body: |
    output = Mul(Tanh(Mul(input, like(beta, input))), like(alpha, input))

examples:
  - title: It levels off at alpha
    attributes: {alpha: 3.0, beta: 0.5}
    inputs:
      input: {type: float, data: [0, 2, -100]}
    outputs:
      output: {type: float, data: [0, 2.28478, -3]}
