use: fused_group_normalization
summary: Adds a residual and a bias to an image, then applies GroupNorm.
description: |
  Let $s = X + \text{skip} + \text{bias}$. Its mean $\mu$ and variance $\sigma^2$ are measured in each image,
  over all pixels and all channels of one group. An element of the channel $c$ becomes

  $$y = f\left(\gamma_c \, \frac{s - \mu}{\sqrt{\sigma^2 + \epsilon}} + \beta_c\right)$$

  onnxruntime computes it only with the channels last.

  onnxruntime has no CPU kernel for it, so its rules and body were not tested against a kernel.

inputs:
  - name: skip
    type: T
    description: >-
      The residual, in the shape of `X`. If all pixels share it, the shape is $(N, C)$ or $(N, 1, 1, C)$.
  - name: bias
    type: T
    optional: true
    shape: (c,)
    description: One bias for each channel. Without it, 0.

outputs:
  - name: S
    type: T
    optional: true
    shape: result
    description: The sums $s$, in the shape of `X`.

require:
  skip-shape:
    that: not channels_last or skip.shape in (result, (n, 1, 1, c), (n, c))
    message: skip has shape {skip.shape}, but must have {result}, {(n, 1, 1, c)} or {(n, c)}.

function:
  imports: {ai.onnx: 21}
  body: |
    if not channels_last:
        raise Impossible("no kernel defines how skip is laid out when the channels come first")
    residual = Unsqueeze(skip, const((1, 2))) if skip.rank == 2 else skip
    S = Add(X, residual) if bias is None else Add(Add(X, residual), bias)
    x = Reshape(Cast(S, to=FLOAT), const(by_group))
    centered = Sub(x, ReduceMean(x, const(covered)))
    variance = ReduceMean(Mul(centered, centered), const(covered))
    standard = Reshape(Div(centered, Sqrt(Add(variance, const(epsilon)))), Shape(X))
    y = Add(Mul(standard, Cast(gamma, to=FLOAT)), Cast(beta, to=FLOAT))
    Y = like(Mul(y, Sigmoid(y)) if activation else y, X)

draw:
  skip:
    shapes: (result, (n, 1, 1, c), (n, c)) if channels_last else (result,)

examples:
  - title: One residual for all pixels
    attributes: {groups: 1, activation: 0}
    inputs:
      X: {type: float, data: [[[[0, 1], [4, 5]]]]}
      gamma: {type: float, data: [1, 2]}
      beta: {type: float, data: [0, 100]}
      skip: {type: float, data: [[1, 1]]}
      bias: {type: float, data: [0, -1]}
    outputs:
      Y: {type: float, data: [[[[-1, 98], [1, 102]]]]}
      S: {type: float, data: [[[[1, 1], [5, 5]]]]}
  - title: The residual does not broadcast over rows
    attributes: {groups: 2, activation: 0}
    inputs:
      X: {type: float, shape: [1, 8, 8, 4]}
      gamma: {type: float, shape: [4]}
      beta: {type: float, shape: [4]}
      skip: {type: float, shape: [1, 1, 8, 4]}
    breaks: skip-shape
