category: activation
summary: Scales each element, then multiplies it by its own sigmoid.
description: |
  With $z = \alpha x$, an element becomes

  $$y = z \cdot \frac{1}{1 + e^{-z}}$$

  Both factors are rounded to the type of `X` before they are multiplied.

types:
  T: [bfloat16, float, float16]
  M: [bfloat16, float, float16]

inputs:
  - name: X
    type: T
    description: The values $x$.
  - name: scale
    type: M
    optional: true
    shape: ()
    description: The factor $\alpha$, as a scalar. It takes the place of `alpha`.

outputs:
  - name: Y
    type: T
    shape: X.shape
    description: The values $y$, in the shape of `X`.

attributes:
  alpha:
    type: float
    default: 1.0
    description: The factor $\alpha$ of a node without `scale`.

function:
  imports: {ai.onnx: 21}
  body: |
    factor = const(alpha, FLOAT) if scale is None else Cast(scale, to=FLOAT)
    z = Cast(like(Mul(Cast(X, to=FLOAT), factor), X), to=FLOAT)
    Y = like(Mul(z, Cast(like(Sigmoid(z), X), to=FLOAT)), X)

examples:
  - title: Halved first
    attributes: {alpha: 0.5}
    inputs:
      X: {type: float, data: [-2, 0, 2]}
    outputs:
      Y: {type: float, data: [-0.26894, 0, 0.73106]}
  - title: The input wins over the attribute
    attributes: {alpha: 0.5}
    inputs:
      X: {type: float, data: [-2, 0, 2]}
      scale: {type: float, data: 1}
    outputs:
      Y: {type: float, data: [-0.23841, 0, 1.76159]}
  - title: The scale is no scalar
    attributes: {alpha: 0.5}
    inputs:
      X: {type: float, data: [-2, 0, 2]}
      scale: {type: float, data: [1]}
    breaks: rank-mismatch
