category: activation
summary: Gates each element by the logistic function of itself.
known_as: {pytorch: [silu], tensorflow: [silu, swish]}
description: |
  Each element $x$ becomes

  $$y = \frac{x}{1 + e^{-\alpha x}}$$

  With $\alpha = 1$ it is also known as SiLU.

types:
  T: [floats, bfloat16]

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
    description: The sharpness $\alpha$ of the gate. A large one approaches Relu.

function:
  body: |
    Y = Mul(X, Sigmoid(Mul(like(alpha, X), X)))

migrate:
  down_in_words: Use its body. If `alpha` is too large for float16, compute in float.
  down:
    - when: surely(X.dtype == FLOAT16 and abs(alpha) > 65504)
      opset: 24
      body: Y = like(Swish(Cast(X, to=FLOAT), alpha=alpha), X)

examples:
  - title: Around zero
    inputs:
      X: {type: float, data: [-2, 0, 2]}
    outputs:
      Y: {type: float, data: [-0.2384, 0, 1.7616]}
