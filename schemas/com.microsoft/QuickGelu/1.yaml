category: activation
summary: Scales each element by a sigmoid of itself.
description: |
  Each element $x$ becomes

  $$y = \frac{x}{1 + e^{-\alpha x}}$$

  The default $\alpha$ comes close to Gelu, and $\alpha = 1$ is the function known as SiLU or Swish.

types:
  T: [floats, bfloat16]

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
    default: 1.702
    description: The steepness $\alpha$ of the sigmoid.

function:
  imports: {ai.onnx: 21}
  body: |
    Y = Mul(X, Sigmoid(Mul(like(alpha, X), X)))

examples:
  - title: Close to Gelu
    inputs:
      X: {type: float, data: [-1, 0, 1]}
    outputs:
      Y: {type: float, data: [-0.1542, 0, 0.8458]}
  - title: SiLU
    attributes: {alpha: 1.0}
    inputs:
      X: {type: float, data: [-1, 0, 1]}
    outputs:
      Y: {type: float, data: [-0.2689, 0, 0.7311]}
