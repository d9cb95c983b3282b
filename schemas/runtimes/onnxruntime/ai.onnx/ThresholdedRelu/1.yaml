category: activation
summary: Zeroes the elements that do not exceed a threshold, as the standard does from opset 10.
description: |
  Each element $x$ becomes

  $$y = \begin{cases} x & x > \alpha \\ 0 & x \le \alpha \end{cases}$$

types:
  T: [floats]

inputs:
  - name: X
    type: T
    description: The values $x$, of any shape.

outputs:
  - name: Y
    type: T
    shape: X.shape
    description: The values $y$, in the shape of `X`.

attributes:
  alpha:
    type: float
    default: 1.0
    description: The threshold $\alpha$.

function:
  from_opset: 9
  body: |
    Y = Where(Greater(X, like(alpha, X)), X, like(0.0, X))

examples:
  - title: The threshold itself gives 0
    attributes: {alpha: 2.0}
    inputs:
      X: {type: float, data: [-3, 2, 2.5]}
    outputs:
      Y: {type: float, data: [0, 0, 2.5]}
