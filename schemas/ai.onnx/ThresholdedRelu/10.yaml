category: activation
summary: Zeroes the elements that do not exceed a threshold.
known_as: {pytorch: [threshold], tensorflow: [ThresholdedReLU]}
description: |
  Each element $x$ becomes

  $$y = \begin{cases} x & x > \alpha \\ 0 & x \le \alpha \end{cases}$$

types:
  T: [floats]

inputs:
  - name: X
    type: T
    differentiable: true
    description: The values $x$, of any shape.

outputs:
  - name: Y
    type: T
    shape: X.shape
    differentiable: true
    description: The values $y$, in the shape of `X`.

attributes:
  alpha:
    type: float
    default: 1.0
    description: The threshold $\alpha$.

function:
  body: |
    Y = Where(Greater(X, like(alpha, X)), X, like(0.0, X))

migrate:
  down_in_words: Use its body. If float16 cannot hold `alpha`, compare in float.
  down:
    - when: surely(X.dtype == FLOAT16 and cast(alpha, FLOAT16) != alpha)
      body: Y = Where(Greater(Cast(X, to=FLOAT), const(alpha)), X, like(0.0, X))

examples:
  - title: The threshold itself gives 0
    inputs:
      X: {type: float, data: [0.5, 1, 1.5]}
    outputs:
      Y: {type: float, data: [0, 0, 1.5]}
