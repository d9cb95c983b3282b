category: activation
summary: Multiplies values by the Swish of their gates.
description: |
  Each gate $a$ and the value $b$ at the same position give

  $$y = \frac{a}{1 + e^{-\alpha a}} \cdot b$$

  The two inputs have one shape, and nothing broadcasts. If one projection yields both, cut it in two with
  Split first.

types:
  T: [floats, bfloat16]

inputs:
  - name: A
    type: T
    shape: (*size,)
    differentiable: true
    description: The gates $a$.
  - name: B
    type: T
    shape: (*size,)
    differentiable: true
    description: The values $b$.

outputs:
  - name: Y
    type: T
    shape: size
    differentiable: true
    description: The gated values $y$, in the shape of the inputs.

attributes:
  alpha:
    type: float
    default: 1.0
    description: The sharpness $\alpha$ of the gate.

function:
  body: |
    Y = Mul(Swish(A, alpha=alpha), B)

examples:
  - title: A closed, a half-open and an open gate
    inputs:
      A: {type: float, data: [-10, 1, 10]}
      B: {type: float, data: [2, 2, 2]}
    outputs:
      Y: {type: float, data: [-0.0009, 1.4621, 19.9991]}
  - title: Nothing broadcasts
    inputs:
      A: {type: float, shape: [N, 4]}
      B: {type: float, shape: [4]}
    breaks: rank-mismatch
