use: fused_group_normalization
summary: Standardizes each group of channels of an image, then scales, shifts and activates it.
known_as: {pytorch: [group_norm, GroupNorm]}
description: |
  The mean $\mu$ and the variance $\sigma^2$ are measured in each image, over all pixels and all channels of
  one group. The variance divides by the number of elements. An element $x$ of the channel $c$ becomes

  $$y = f\left(\gamma_c \, \frac{x - \mu}{\sqrt{\sigma^2 + \epsilon}} + \beta_c\right)$$

  onnxruntime has no CPU kernel for it, so its rules and body were not tested against a kernel.

function:
  imports: {ai.onnx: 21}
  body: |
    x = Reshape(Cast(X, to=FLOAT), const(by_group))
    centered = Sub(x, ReduceMean(x, const(covered)))
    variance = ReduceMean(Mul(centered, centered), const(covered))
    standard = Reshape(Div(centered, Sqrt(Add(variance, const(epsilon)))), Shape(X))
    scale = Cast(gamma if channels_last else Unsqueeze(gamma, const((1, 2))), to=FLOAT)
    shift = Cast(beta if channels_last else Unsqueeze(beta, const((1, 2))), to=FLOAT)
    y = Add(Mul(standard, scale), shift)
    Y = like(Mul(y, Sigmoid(y)) if activation else y, X)

examples:
  - title: Each channel by itself
    attributes: {groups: 2, activation: 0}
    inputs:
      X: {type: float, data: [[[[1, 50], [3, 10]]]]}
      gamma: {type: float, data: [1, 2]}
      beta: {type: float, data: [0, 100]}
    outputs:
      Y: {type: float, data: [[[[-1, 102], [1, 98]]]]}
  - title: Channels first, with SiLU
    attributes: {groups: 1, activation: 1, channels_last: 0}
    inputs:
      X: {type: float, data: [[[[1, 1]], [[5, 5]]]]}
      gamma: {type: float, data: [1, 2]}
      beta: {type: float, data: [0, -1]}
    outputs:
      Y: {type: float, data: [[[[-0.2689, -0.2689]], [[0.7311, 0.7311]]]]}
  - title: The channels do not form equal groups
    attributes: {groups: 32, activation: 0}
    inputs:
      X: {type: float, shape: [N, 8, 8, 48]}
      gamma: {type: float, shape: [48]}
      beta: {type: float, shape: [48]}
    breaks: whole-groups
